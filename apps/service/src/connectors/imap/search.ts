import { daysFrom } from '@mailwarden/validation';
import { chunk } from 'es-toolkit/array';
import type { SearchObject } from 'imapflow';
import { chunkBySize } from '../../platform/chunk-by-size.ts';
import type { AlreadyKnown, LookupHint, MailboxItem } from '../connector.ts';
import { type Candidate, earliestArrival, matcherFor, readMessageId } from '../lookup-hints.ts';
import { listUnlisted } from './changes.ts';
import type { Folder } from './folder-roles.ts';
import { keyOf } from './keys.ts';
import { describe } from './reading.ts';
import { type Session, uidsPerCommand } from './session.ts';

/** Keeps a command line within the 8 kB that RFC 7162 asks of clients. */
const idBytesPerCommand = 6000;
const bytesAroundId = 30;

/** A key's Message-ID and time never change, so a session fetches them once. */
const candidatesBySession = new WeakMap<Session, Map<string, Candidate>>();

function candidatesOf(session: Session): Map<string, Candidate> {
  const candidates = candidatesBySession.get(session) ?? new Map<string, Candidate>();
  candidatesBySession.set(session, candidates);
  return candidates;
}

/**
 * The folder's messages that meet the query and fit a hint. The Message-ID is compared here: some
 * servers compare its case too, and others read every message of the folder to find it.
 */
async function searchFolder(
  session: Session,
  folder: Folder,
  query: SearchObject,
  hints: LookupHint[],
): Promise<MailboxItem[]> {
  const opened = await session.folders.open(folder, 'read');
  if (!opened?.exists) return [];
  const candidates = candidatesOf(session);
  const uids = await session.searchUids(query);
  const unseen = uids.filter((uid) => !candidates.has(keyOf(opened, uid)));
  const fields = { internalDate: true, headers: ['message-id'] };
  for (const batch of chunk(unseen, uidsPerCommand)) {
    const messages = await session.client.fetchAll(batch, fields, { uid: true });
    for (const { uid, internalDate, headers } of messages) {
      // A response without a date is the server's unsolicited notice of a flag change.
      if (!internalDate) continue;
      const candidate = { messageId: readMessageId(headers), arrivedAt: new Date(internalDate) };
      candidates.set(keyOf(opened, uid), candidate);
    }
  }

  const fits = matcherFor(hints);
  const fitting = uids.filter((uid) => {
    const candidate = candidates.get(keyOf(opened, uid));
    return candidate && fits(candidate);
  });
  const found: MailboxItem[] = [];
  for (const batch of chunk(fitting, uidsPerCommand)) {
    found.push(...(await describe(session, { folder, opened }, batch)));
  }
  return found;
}

/** The hints that none of the items fits. */
function listUnmatched(session: Session, hints: LookupHint[], items: MailboxItem[]): LookupHint[] {
  const found = items.flatMap(({ key }) => candidatesOf(session).get(key) ?? []);
  return hints.filter((hint) => !found.some(matcherFor([hint])));
}

// Start a day early: the server compares whole days, in its own time zone.
const sinceArrival = (hints: LookupHint[]): SearchObject => ({
  since: daysFrom(earliestArrival(hints), -1),
});

/** Queries that find a message by its Message-ID alone, however it is dated. */
function byMessageId(hints: LookupHint[]): SearchObject[] {
  const ids = hints.map(({ messageId }) => messageId).filter((id) => /^[!-~]{1,900}$/.test(id));
  return chunkBySize(ids, (id) => id.length + bytesAroundId, idBytesPerCommand).map((some) => ({
    or: some.map((id) => ({ header: { 'message-id': id } })),
  }));
}

async function searchEverywhere(session: Session, hints: LookupHint[]): Promise<MailboxItem[]> {
  const all = await session.folders.list();
  const [folders, archives] = [all.filter((f) => !f.isArchive), all.filter((f) => f.isArchive)];
  const found: MailboxItem[] = [];
  async function searchForRest(among: Folder[], toQueries: typeof byMessageId): Promise<void> {
    const rest = listUnmatched(session, hints, found);
    for (const query of rest.length > 0 ? toQueries(rest) : []) {
      for (const folder of among) found.push(...(await searchFolder(session, folder, query, rest)));
    }
  }

  await searchForRest(folders, (rest) => [sinceArrival(rest)]);
  // Gmail's archive also shows the mail of every other folder, which must not count twice.
  await searchForRest(archives, (rest) => [sinceArrival(rest)]);
  // A migration may have dated a message before its arrival.
  await searchForRest(folders, byMessageId);
  return found;
}

/** With a cursor, opens only the trash and the folders that have gained mail since. */
export async function search(
  session: Session,
  hints: LookupHint[],
  known?: AlreadyKnown,
): Promise<MailboxItem[]> {
  if (hints.length === 0) return [];
  if (!known?.cursor) return searchEverywhere(session, hints);
  const found: MailboxItem[] = [];
  for (const { folder, firstUid } of await listUnlisted(session, known.cursor)) {
    const query = firstUid ? { uid: `${firstUid}:*` } : sinceArrival(hints);
    found.push(...(await searchFolder(session, folder, query, hints)));
  }
  return found;
}
