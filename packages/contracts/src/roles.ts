/** From the least to the most trusted. */
export const roles = ['help_desk', 'soc', 'reseller', 'administrator', 'admin.vade'] as const;
export type Role = (typeof roles)[number];

/** Reads a role as an upstream spells it. An unknown one is null, and is denied everything. */
export function toRole(name: string): Role | null {
  return name === 'admin' ? 'administrator' : (roles.find((role) => role === name) ?? null);
}

/** The customer's own roles: those that a directory or a single sign-on can lead to. */
export const customerRoles = ['help_desk', 'soc', 'administrator'] as const satisfies Role[];
export type CustomerRole = (typeof customerRoles)[number];

export function isCustomerRole(role: string): role is CustomerRole {
  return customerRoles.some((name) => name === role);
}

/** Nobody grants above their own role, and only `admin.vade` grants `reseller` or `admin.vade`. */
export function canGrant(own: Role, role: Role): boolean {
  if (own === 'admin.vade') return true;
  return isCustomerRole(role) && roles.indexOf(role) <= roles.indexOf(own);
}

export function highestRole<Some extends Role>(held: readonly Some[]): Some | null {
  return held.toSorted((a, b) => roles.indexOf(b) - roles.indexOf(a))[0] ?? null;
}
