import { daysFrom } from '@mailwarden/validation';
import type { MailboxObject } from 'imapflow';
import { z } from 'zod';
import type { Change, Changes } from '../connector.ts';
import type { Folder } from './folder-roles.ts';
import { keyOf, prefixOf } from './keys.ts';
import type { Session } from './session.ts';

/** Every arrival raises `next`, so while both stand nothing has come and nothing has left. */
const markSchema = z.object({ count: z.number(), next: z.number() });
type Mark = z.infer<typeof markSchema>;

/** A mark for each folder, by the prefix of its keys. */
type Marks = Record<string, Mark>;

interface Survey {
  prefix: string;
  mark: Mark;
  arrivals: { change: Change; time: number }[];
  /** All of its keys, when some have left. */
  fullListing?: string[];
}

function readCursor(cursor: string | null): Marks {
  try {
    return z.record(z.string(), markSchema).parse(JSON.parse(cursor ?? '{}'));
  } catch {
    return {};
  }
}

function findUnchanged({ path, status }: Folder, marks: Marks): Survey | undefined {
  if (status?.uidValidity === undefined) return undefined;
  const prefix = prefixOf({ path, uidValidity: status.uidValidity });
  const mark = marks[prefix];
  if (!mark || mark.next !== status.uidNext || mark.count !== status.messages) return undefined;
  return { prefix, mark, arrivals: [] };
}

/** A server need not say which UID comes next. */
async function nextUid({ client }: Session, opened: MailboxObject): Promise<number> {
  if (opened.uidNext || opened.exists === 0) return opened.uidNext || 1;
  const [last] = await client.fetchAll(String(opened.exists), { uid: true });
  return (last?.uid ?? 0) + 1;
}

async function uidsSince(session: Session, since: Date): Promise<number[]> {
  // The server compares days, in a time zone of its own.
  const day = daysFrom(new Date(Math.min(since.getTime(), Date.now())), -1);
  return session.searchUids(day.getTime() > 0 ? { since: day } : { all: true });
}

async function survey(
  session: Session,
  folder: Folder,
  marks: Marks,
  since: Date,
): Promise<Survey | undefined> {
  const opened = await session.folders.open(folder, 'read');
  if (!opened) return undefined;
  // Taken first: imapflow updates the object as more mail comes, which is for the next time.
  const mark = { count: opened.exists, next: await nextUid(session, opened) };
  const prefix = prefixOf(opened);
  const earlier = marks[prefix];
  const recent = earlier ? null : new Set(await uidsSince(session, since));
  const [first = mark.next] = earlier ? [earlier.next] : (recent ?? []);

  const arrivals: Survey['arrivals'] = [];
  const query = { uid: true, internalDate: true };
  const range = `${first}:${mark.next - 1}`;
  const fetched = first < mark.next ? session.client.fetch(range, query, { uid: true }) : [];
  for await (const { uid, internalDate } of fetched) {
    // Without a date it is the server's own news of a flag that someone has changed.
    if (!internalDate || (recent && !recent.has(uid))) continue;
    const change = { key: keyOf(opened, uid), folder: folder.name, role: folder.role };
    arrivals.push({ change, time: new Date(internalDate).getTime() || 0 });
  }
  if (!earlier || earlier.count + arrivals.length === mark.count) return { prefix, mark, arrivals };
  const fullListing = (await session.searchUids({ all: true })).map((uid) => keyOf(opened, uid));
  return { prefix, mark, arrivals, fullListing };
}

/** On a server with LIST-STATUS, an unchanged mailbox costs one command. */
export async function listChanges(
  session: Session,
  cursor: string | null,
  since: Date,
): Promise<Changes> {
  const marks = readCursor(cursor);
  // The status of the folder that is open may be out of date.
  const openPath = session.client.mailbox ? session.client.mailbox.path : null;
  const folders = await session.folders.list({ uidValidity: true, uidNext: true, messages: true });
  const surveys: Survey[] = [];
  for (const folder of folders.filter(({ role }) => role !== 'trash')) {
    const unchanged = folder.path === openPath ? undefined : findUnchanged(folder, marks);
    const found = unchanged ?? (await survey(session, folder, marks, since));
    if (found) surveys.push(found);
  }

  const next: Marks = Object.fromEntries(surveys.map(({ prefix, mark }) => [prefix, mark]));
  // A folder that was deleted, renamed or renumbered has no key left under its old prefix.
  const ended = Object.keys(marks).filter((prefix) => !next[prefix]);
  return {
    cursor: JSON.stringify(next),
    changed: surveys
      .flatMap(({ arrivals }) => arrivals)
      .sort((a, b) => a.time - b.time)
      .map(({ change }) => change),
    gone: [],
    fullListings: [
      ...ended.map((prefix) => ({ prefix, keys: [] })),
      ...surveys.flatMap(({ prefix, fullListing }) =>
        fullListing ? { prefix, keys: fullListing } : [],
      ),
    ],
  };
}
