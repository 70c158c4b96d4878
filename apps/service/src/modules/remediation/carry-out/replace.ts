import { createHash } from 'node:crypto';
import { contentHash } from '@mailwarden/analysis';
import type { ResultReason } from '@mailwarden/contracts';
import type { MailboxItem } from '../../../connectors/connector.ts';
import type { OpenMailbox, ReadItem } from '../../mailboxes/index.ts';
import { readItems, saveReplacement, searchCopies } from '../../mailboxes/index.ts';
import { packSource, readSources, saveSources } from '../../messages/index.ts';
import {
  begin,
  findPresent,
  type Located,
  type Outcome,
  raced,
  settled,
  skipped,
} from './progress.ts';
import { findRewrittenFrom, saveRewritten } from './rewritten-store.ts';
import type { PendingAction } from './store.ts';

/** The bytes that replace a message, or why it is not replaced. */
export type Edited = Buffer | { status: 'skipped' | 'failed'; reason: ResultReason };
export type Edit = (source: Buffer) => Promise<Edited>;

interface Swap {
  wanted: Buffer;
  /** The bytes being replaced, unless they are stored already. */
  toKeep?: Buffer;
}

/** Reads the message's copies. After an interruption it also searches for an unrecorded one. */
async function readCopies(opened: OpenMailbox, { pending, items }: Located): Promise<ReadItem[]> {
  const mayBeHalfDone = pending.keptSource !== null;
  const candidates = mayBeHalfDone ? await searchCopies(opened, pending, items) : items;
  const copies = (await readItems(opened, candidates)).filter(
    (read) => read.contentHash === pending.contentHash,
  );
  // Prefer copies outside the trash, where an original goes if it cannot be deleted.
  const live = copies.filter(({ item }) => item.role !== 'trash');
  return live.length > 0 ? live : copies;
}

/** Picks the version to edit if both exist: our copy to restore links, otherwise the original. */
function choosePresent(
  copies: ReadItem[],
  { action, isAboutLinks }: PendingAction,
): ReadItem | undefined {
  const wantsCopy = isAboutLinks && action !== 'rewriteLinks';
  return copies.find((copy) => (copy.ownHash !== copy.contentHash) === wantsCopy) ?? copies[0];
}

async function planSwap(
  { db, stored }: OpenMailbox,
  located: Located,
  copies: ReadItem[],
  edit: Edit,
): Promise<Swap | Outcome> {
  const { pending } = located;
  const { keptSource, action, isAboutLinks } = pending;
  const present = choosePresent(copies, pending);
  if (!present) return skipped(located, 'gone');
  const kept = keptSource
    ? (await readSources(db, stored.workspaceId, [keptSource])).get(keptSource)
    : undefined;
  if (action === 'undo' && !isAboutLinks) return kept ? { wanted: kept } : skipped(located, 'gone');

  // Edit the stored bytes only if the mailbox still holds them: another action may have changed the
  // message since a failed attempt, and that must not be reverted.
  const keptHash = kept && contentHash(kept);
  const source = kept && copies.some(({ ownHash }) => ownHash === keptHash) ? kept : present.source;
  const edited = await edit(source);
  if (Buffer.isBuffer(edited))
    return { wanted: edited, toKeep: source === kept ? undefined : source };
  return pending.placements && edited.status === 'skipped'
    ? settled(located)
    : { located, ...edited };
}

/** An original and its replacement count as one message. Two identical copies count as two. */
function countMessages(copies: ReadItem[]): number {
  return Math.max(
    ...copies.map(({ ownHash }) => copies.filter((copy) => copy.ownHash === ownHash).length),
  );
}

/** Before the mailbox is touched, stores the original and records that the copy is not new mail. */
async function beginSwap(
  opened: OpenMailbox,
  located: Located,
  items: MailboxItem[],
  swap: Swap,
): Promise<boolean> {
  const { stored } = opened;
  const { pending } = located;
  const { wanted, toKeep } = swap;
  // Key it by SHA-256, since messages that differ by a byte or so can share a content hash.
  const kept =
    toKeep && (await packSource(createHash('sha256').update(toKeep).digest('hex'), toKeep));
  const keptSource = kept?.hash ?? pending.keptSource;
  const isRewriting = pending.action === 'rewriteLinks';
  const copy = {
    copyHash: contentHash(wanted),
    contentHash: pending.contentHash,
    rewrittenFrom: isRewriting ? keptSource : null,
  };
  const begun = await begin(opened, [{ located, items, keptSource }], async (tx) => {
    if (kept) await saveSources(tx, stored.workspaceId, [kept]);
    if (copy.copyHash !== copy.contentHash) await saveReplacement(tx, stored, copy);
    // Undoing a strip can bring rewritten links back too.
    if (await findRewrittenFrom(tx, stored, copy.copyHash))
      await saveRewritten(tx, stored, pending);
  });
  return begun.length > 0;
}

/** Inserts the copy and reads it back. Null if the mail system returns different bytes. */
async function insertVerified(
  opened: OpenMailbox,
  wanted: Buffer,
  like: MailboxItem,
  old: MailboxItem[],
): Promise<MailboxItem | null> {
  const copy = await opened.mailbox.insert(wanted, like);
  // A system that takes the copy for a duplicate may return the original.
  if (old.some(({ key }) => key === copy.key)) return null;
  const [read] = await readItems(opened, [copy]);
  if (read?.ownHash === contentHash(wanted)) return copy;
  if (read) await opened.mailbox.discard([copy]);
  return null;
}

/**
 * Stores the original, inserts the copy, verifies it, and only then removes the original. It works
 * from what the mailbox holds, so it can resume after any stage. An undo is the same in reverse.
 */
export async function replaceMessage(
  opened: OpenMailbox,
  found: Located,
  edit: Edit,
): Promise<Outcome[]> {
  const copies = await readCopies(opened, found);
  const located = { ...found, items: copies.map(({ item }) => item) };
  const swap = await planSwap(opened, located, copies, edit);
  if ('status' in swap) return [swap];

  const wantedHash = contentHash(swap.wanted);
  const fresh = copies.filter(({ ownHash }) => ownHash === wantedHash).map(({ item }) => item);
  const old = copies.filter(({ ownHash }) => ownHash !== wantedHash).map(({ item }) => item);
  if (old.length === 0) return [settled(located)];
  if (!(await beginSwap(opened, located, old, swap))) return [];

  for (const like of old.slice(0, countMessages(copies) - fresh.length)) {
    const copy = await insertVerified(opened, swap.wanted, like, old);
    if (!copy)
      return [{ located, items: [...old, ...fresh], status: 'failed', reason: 'copyDiffers' }];
    fresh.push(copy);
  }
  const present = await findPresent(opened, old);
  await opened.mailbox.discard(old);
  return [
    present.size === old.length ? { located, items: fresh, status: 'done' } : raced(located, fresh),
  ];
}
