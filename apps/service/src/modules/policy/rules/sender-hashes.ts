import { crc32 } from 'node:zlib';
import { boundsOf, type Entry, normaliseSender, type Origin } from '@mailwarden/validation';

// A mark is a small hash that a sender shares with every entry that could match it. With marks the
// database tells, in one pass over the mail log, which rows the lists may concern. Two things may
// share a mark by chance: marks choose what to look at, and never decide.

const markOf = (text: string): number => crc32(text) | 0;

/** Of the last two labels, which a domain has in common with all its subdomains. */
const markOfDomain = (domain: string): number => markOf(domain.split('.').slice(-2).join('.'));

export function marksOfSender(sender: string | null): [address: number, domain: number] | [] {
  const normal = normaliseSender(sender);
  return normal ? [markOf(normal.address), markOfDomain(normal.domain)] : [];
}

/** An IP entry has its range instead, as PostgreSQL writes one. */
export function traceOf({ kind, value }: Entry): { mark: number | null; ips: string | null } {
  if (kind === 'email') return { mark: markOf(value), ips: null };
  if (kind === 'domain') return { mark: markOfDomain(value), ips: null };
  return { mark: null, ips: `[${boundsOf(value).join()}]` };
}

/** Lets through every sender that some entries match, and few others. */
export interface Sieve {
  addresses: number[];
  domains: number[];
  ips: string[];
}

export function sieveOf(entries: readonly Entry[]): Sieve {
  const sieve: Sieve = { addresses: [], domains: [], ips: [] };
  for (const entry of entries) {
    const { mark, ips } = traceOf(entry);
    if (ips !== null) sieve.ips.push(ips);
    if (mark !== null) sieve[entry.kind === 'email' ? 'addresses' : 'domains'].push(mark);
  }
  return sieve;
}

/** Lets through all mail from the domains and the servers of these. */
export function sieveOfOrigins(origins: readonly Origin[]): Sieve {
  const senders = new Set(origins.flatMap(({ from, envelopeSender }) => [from, envelopeSender]));
  const ips = new Set(origins.flatMap(({ clientIp }) => clientIp ?? []));
  return {
    addresses: [],
    domains: [...senders].flatMap((sender) => marksOfSender(sender)[1] ?? []),
    ips: [...ips].map((ip) => `[${ip},${ip}]`),
  };
}

/** The sieve of whole lists. Most of their IP entries lie within one network, and have its mark. */
export interface ListSieve extends Sieve {
  networks: number[];
}

export function joinSieves(one: ListSieve, other: Sieve): ListSieve {
  return {
    addresses: one.addresses.concat(other.addresses),
    domains: one.domains.concat(other.domains),
    networks: one.networks,
    ips: one.ips.concat(other.ips),
  };
}
