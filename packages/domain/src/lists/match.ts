import { toAsciiDomain } from './domain-name.ts';
import type { ListedEntry } from './entry.ts';
import type { EntryIndex } from './entry-index.ts';
import { addressKey, domainKey, ipKey, spanOfKey } from './span.ts';

/** An entry that is in force. */
export interface ActiveEntry extends ListedEntry {
  /** The sender runs phishing simulations, so its allow entry covers phishing too. */
  isSimulation: boolean;
}

/** Who a message came from, as its headers say. */
export interface Origin {
  from: string | null;
  envelopeSender: string | null;
  clientIp: string | null;
  /** Whether SPF or DKIM aligns with the From address. */
  isSenderConfirmed: boolean;
}

export interface ListMatch {
  entry: ActiveEntry;
  /** False when an allow entry matches an address or domain that the sender could not prove. */
  counts: boolean;
}

/** A sender in the normal form of entries, however odd the address is. */
export function normaliseSender(sender: string | null): { address: string; domain: string } | null {
  const at = sender?.lastIndexOf('@') ?? -1;
  if (!sender || at === -1) return null;
  const domain = toAsciiDomain(sender.slice(at + 1));
  const local = sender.slice(0, at).replace(/^"(.*)"$/, '$1');
  return { address: `${local.normalize('NFKC').toLowerCase()}@${domain}`, domain };
}

function keysOfSender(sender: string | null): string[] {
  const normal = normaliseSender(sender);
  return normal ? [addressKey(normal.address), domainKey(normal.domain)] : [];
}

/** All that `matchLists` will look up, so that a store can fetch just those entries. */
export function keysOfOrigin({ from, envelopeSender, clientIp }: Origin): string[] {
  const ip = clientIp ? [ipKey(clientIp)] : [];
  return [...keysOfSender(from), ...keysOfSender(envelopeSender), ...ip];
}

/**
 * The list entry that applies to a message. An address outranks its domain; otherwise block wins.
 */
export function matchLists(origin: Origin, index: EntryIndex<ActiveEntry>): ListMatch | null {
  const find = (key: string): ActiveEntry | undefined => index.find(spanOfKey(key));
  const [address, domain] = keysOfSender(origin.from).map(find);
  const envelope = keysOfSender(origin.envelopeSender).map(find);
  const ip = origin.clientIp ? find(ipKey(origin.clientIp)) : undefined;

  const { isSenderConfirmed } = origin;
  const outranked = address?.list === 'allow' && isSenderConfirmed ? domain : undefined;
  const blocking = [address, domain, ...envelope, ip].find(
    (entry) => entry?.list === 'block' && entry !== outranked,
  );
  if (blocking) return { entry: blocking, counts: true };

  const claimed = address ?? domain;
  const allowing = [isSenderConfirmed ? claimed : undefined, ip].filter((entry) => !!entry);
  const entry = allowing.find(({ isSimulation }) => isSimulation) ?? allowing[0];
  if (entry) return { entry, counts: true };
  return claimed ? { entry: claimed, counts: false } : null;
}
