import ipaddr from 'ipaddr.js';

/** Both ends are included, and are of the same family. */
export interface IpRange {
  first: string;
  last: string;
}

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** Refuses the octal, hexadecimal and short IPv4 forms, which programs read in different ways. */
function parseAddress(text: string): Address | null {
  if (ipaddr.IPv4.isValidFourPartDecimal(text)) return ipaddr.IPv4.parse(text);
  return !text.includes('%') && ipaddr.IPv6.isValid(text) ? ipaddr.IPv6.parse(text) : null;
}

function parseCidr(text: string): IpRange | null {
  const address = parseAddress(text.slice(0, text.indexOf('/')));
  if (!address || !ipaddr.isValidCIDR(text)) return null;
  const family = address.kind() === 'ipv4' ? ipaddr.IPv4 : ipaddr.IPv6;
  return {
    first: family.networkAddressFromCIDR(text).toString(),
    last: family.broadcastAddressFromCIDR(text).toString(),
  };
}

function isOrdered(first: Address, last: Address): boolean {
  const lastBytes = last.toByteArray();
  const difference = first.toByteArray().map((byte, index) => byte - (lastBytes[index] ?? 0));
  return first.kind() === last.kind() && (difference.find(Boolean) ?? 0) <= 0;
}

/** Reads one address, a CIDR block or `first-last`. */
export function parseIpRange(text: string): IpRange | null {
  if (text.includes('/')) return parseCidr(text);
  const [first, last = first, ...extra] = text.split('-').map((end) => parseAddress(end.trim()));
  if (!first || !last || extra.length > 0 || !isOrdered(first, last)) return null;
  return { first: first.toString(), last: last.toString() };
}
