import { createHash } from 'node:crypto';
import { contentHash } from '@mailwarden/analysis';
import type { ResultReason } from '@mailwarden/contracts';
import type { MailboxItem } from '../../../mailbox/connector.ts';
import { packSource, readSources, saveSources } from '../../../platform/source-store.ts';
import { searchCopies } from '../../mailboxes/find-copies.ts';
import { saveReplacement } from '../../mailboxes/item-store.ts';
import { type ReadItem, readItems, type Visit } from '../../mailboxes/read-items.ts';
import { saveRewritten } from '../links/store.ts';
import { begin, type Located, type Outcome, settled, skipped } from './ledger.ts';

/** What is to stand in a message's place, or why nothing is. */
export type Edited = Buffer | { status: 'skipped' | 'failed'; reason: ResultReason };
export type Edit = (source: Buffer) => Promise<Edited>;

interface Swap {
  wanted: Buffer;
  /** The bytes that it replaces, unless they are stored already. */
  toKeep?: Buffer;
}

/** After an interruption, a copy may exist that nothing has recorded. */
async function readCopies(visit: Visit, { step, items }: Located): Promise<ReadItem[]> {
  const mayBeHalfDone = step.keptSource !== null;
  const candidates = mayBeHalfDone ? await searchCopies(visit, step, items) : items;
  const copies = (await readItems(visit, candidates)).filter(
    (read) => read.contentHash === step.contentHash,
  );
  // Where an original cannot be deleted, it is discarded to the trash.
  const live = copies.filter(({ item }) => item.role !== 'trash');
  return live.length > 0 ? live : copies;
}

async function planSwap(
  { db, stored }: Visit,
  { step: { keptSource, action, isAboutLinks } }: Located,
  present: Buffer,
  edit: Edit,
): Promise<Swap | Exclude<Edited, Buffer>> {
  const kept = keptSource
    ? (await readSources(db, stored.workspaceId, [keptSource])).get(keptSource)
    : undefined;
  if (action === 'undo' && !isAboutLinks)
    return kept ? { wanted: kept } : { status: 'skipped', reason: 'gone' };
  const edited = await edit(kept ?? present);
  return Buffer.isBuffer(edited) ? { wanted: edited, toKeep: kept ? undefined : present } : edited;
}

/** Commits the original, and that the copy is no new message, before the mailbox is touched. */
async function beginSwap(
  visit: Visit,
  located: Located,
  items: MailboxItem[],
  swap: Swap,
): Promise<boolean> {
  const { stored } = visit;
  const { step } = located;
  const { wanted, toKeep } = swap;
  // Not by its content hash, which two messages share that differ in a byte or so.
  const kept =
    toKeep && (await packSource(createHash('sha256').update(toKeep).digest('hex'), toKeep));
  const keptSource = kept?.hash ?? step.keptSource;
  const isRewriting = step.action === 'rewriteLinks';
  const copy = {
    copyHash: contentHash(wanted),
    contentHash: step.contentHash,
    rewrittenFrom: isRewriting ? keptSource : null,
  };
  const begun = await begin(visit, [{ located, items, keptSource }], async (tx) => {
    if (kept) await saveSources(tx, stored.workspaceId, [kept]);
    if (copy.copyHash !== copy.contentHash) await saveReplacement(tx, stored, copy);
    if (isRewriting) await saveRewritten(tx, stored, step);
  });
  return begun.length > 0;
}

/** Null when the mail system gives back something else than it was given. */
async function insertVerified(
  visit: Visit,
  wanted: Buffer,
  like: MailboxItem,
  old: MailboxItem[],
): Promise<MailboxItem | null> {
  const copy = await visit.mailbox.insert(wanted, like);
  // A system that takes the copy for a duplicate may answer with the original.
  if (old.some(({ key }) => key === copy.key)) return null;
  const [read] = await readItems(visit, [copy]);
  if (read?.ownHash === contentHash(wanted)) return copy;
  if (read) await visit.mailbox.discard([copy]);
  return null;
}

/**
 * Stores the original, inserts the copy, verifies it, and only then removes the original. It works
 * from what the mailbox holds, so it can be taken up after any stage. Undoing is the same in reverse.
 */
export async function replaceMessage(visit: Visit, found: Located, edit: Edit): Promise<Outcome[]> {
  const copies = await readCopies(visit, found);
  const located = { ...found, items: copies.map(({ item }) => item) };
  const present = copies.find((copy) => copy.ownHash === copy.contentHash) ?? copies[0];
  if (!present) return [skipped(located, 'gone')];
  const swap = await planSwap(visit, located, present.source, edit);
  if ('status' in swap) return [{ located, ...swap }];

  const wantedHash = contentHash(swap.wanted);
  const fresh = copies.filter(({ ownHash }) => ownHash === wantedHash).map(({ item }) => item);
  const old = copies.filter(({ ownHash }) => ownHash !== wantedHash).map(({ item }) => item);
  if (old.length === 0) return [settled(located)];
  if (!(await beginSwap(visit, located, old, swap))) return [];

  for (const like of old.slice(fresh.length)) {
    const copy = await insertVerified(visit, swap.wanted, like, old);
    if (!copy)
      return [{ located, items: [...old, ...fresh], status: 'failed', reason: 'copyDiffers' }];
    fresh.push(copy);
  }
  await visit.mailbox.discard(old);
  return [{ located, items: fresh, status: 'done' }];
}
