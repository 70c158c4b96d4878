import { crc32 } from 'node:zlib';
import { boundsOf, type Entry, normaliseSender, type Origin } from '@mailwarden/validation';

// A hash is a small hash that a sender shares with every entry that could match it. With hashes the
// database tells, in one pass over the mail log, which rows the lists may concern. Two things may
// share a hash by chance: hashes choose what to look at, and never decide.

const hashOf = (text: string): number => crc32(text) | 0;

/** Of the last two labels, which a domain has in common with all its subdomains. */
const hashOfDomain = (domain: string): number => hashOf(domain.split('.').slice(-2).join('.'));

export function hashesOfSender(sender: string | null): [address: number, domain: number] | [] {
  const normal = normaliseSender(sender);
  return normal ? [hashOf(normal.address), hashOfDomain(normal.domain)] : [];
}

/** An IP entry has its range instead, as PostgreSQL writes one. */
export function matchColumnsOf({ kind, value }: Entry): {
  hash: number | null;
  ips: string | null;
} {
  if (kind === 'email') return { hash: hashOf(value), ips: null };
  if (kind === 'domain') return { hash: hashOfDomain(value), ips: null };
  return { hash: null, ips: `[${boundsOf(value).join()}]` };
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
    const { hash, ips } = matchColumnsOf(entry);
    if (ips !== null) sieve.ips.push(ips);
    if (hash !== null) sieve[entry.kind === 'email' ? 'addresses' : 'domains'].push(hash);
  }
  return sieve;
}

/** Lets through all mail from the domains and the servers of these. */
export function sieveOfOrigins(origins: readonly Origin[]): Sieve {
  const senders = new Set(origins.flatMap(({ from, envelopeSender }) => [from, envelopeSender]));
  const ips = new Set(origins.flatMap(({ clientIp }) => clientIp ?? []));
  return {
    addresses: [],
    domains: [...senders].flatMap((sender) => hashesOfSender(sender)[1] ?? []),
    ips: [...ips].map((ip) => `[${ip},${ip}]`),
  };
}

/** The sieve of whole lists. Most of their IP entries lie within one network, and have its hash. */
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
