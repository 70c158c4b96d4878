/** What follows the last `@`, as it is written: a quoted local part may hold one too. */
export function domainOf(address: string): string {
  return address.slice(address.lastIndexOf('@') + 1);
}

/** Whether a host is one of these domains, or lies under one. All must be in the same case. */
export function isWithin(host: string, domains: readonly string[]): boolean {
  return domains.some((domain) => host === domain || host.endsWith(`.${domain}`));
}
