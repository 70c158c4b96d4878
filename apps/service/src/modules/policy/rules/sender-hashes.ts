import { crc32 } from 'node:zlib';
import { boundsOf, type Entry, normaliseSender, type Origin } from '@mailwarden/domain';

// A sender shares a 32-bit hash with every entry that could match it, so the database can find, in
// one pass over the mail log, the rows that the lists may concern. Hashes can collide, so they only
// select candidates, and never decide.

const hashOf = (text: string): number => crc32(text) | 0;

/** Hashes the last two labels, which a domain has in common with all its subdomains. */
const hashOfDomain = (domain: string): number => hashOf(domain.split('.').slice(-2).join('.'));

export function hashesOfSender(sender: string | null): [address: number, domain: number] | [] {
  const normal = normaliseSender(sender);
  return normal ? [hashOf(normal.address), hashOfDomain(normal.domain)] : [];
}

/** An entry's hash or, for an IP entry, its range as PostgreSQL writes one. */
export function matchColumnsOf({ kind, value }: Entry): {
  hash: number | null;
  ips: string | null;
} {
  if (kind === 'email') return { hash: hashOf(value), ips: null };
  if (kind === 'domain') return { hash: hashOfDomain(value), ips: null };
  return { hash: null, ips: `[${boundsOf(value).join()}]` };
}

/** A prefilter that passes every sender that some entries match, and few others. */
export interface Prefilter {
  addresses: number[];
  domains: number[];
  ips: string[];
}

export function prefilterOf(entries: readonly Entry[]): Prefilter {
  const prefilter: Prefilter = { addresses: [], domains: [], ips: [] };
  for (const entry of entries) {
    const { hash, ips } = matchColumnsOf(entry);
    if (ips !== null) prefilter.ips.push(ips);
    if (hash !== null) prefilter[entry.kind === 'email' ? 'addresses' : 'domains'].push(hash);
  }
  return prefilter;
}

/** A prefilter that passes all mail from the domains and client IPs of these origins. */
export function prefilterOfOrigins(origins: readonly Origin[]): Prefilter {
  const senders = new Set(origins.flatMap(({ from, envelopeSender }) => [from, envelopeSender]));
  const ips = new Set(origins.flatMap(({ clientIp }) => clientIp ?? []));
  return {
    addresses: [],
    domains: [...senders].flatMap((sender) => hashesOfSender(sender)[1] ?? []),
    ips: [...ips].map((ip) => `[${ip},${ip}]`),
  };
}

/** The prefilter of whole lists. An IP entry within one /24 is held as that network's hash. */
export interface ListPrefilter extends Prefilter {
  networks: number[];
}

export function joinPrefilters(one: ListPrefilter, other: Prefilter): ListPrefilter {
  return {
    addresses: one.addresses.concat(other.addresses),
    domains: one.domains.concat(other.domains),
    networks: one.networks,
    ips: one.ips.concat(other.ips),
  };
}
