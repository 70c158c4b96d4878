import { lstat } from 'node:fs/promises';
import type { Changes, Watch } from '../connector.ts';
import { keyOf, listMessageNames, type MessageFile } from './catalogue.ts';
import { unlessGone } from './files.ts';
import {
  listMessageDirectories,
  type Maildir,
  type MessageDirectory,
  type Stage,
} from './folders.ts';

/** A change in the same tick as the last one leaves a directory's time as it was. */
const coarsestClockMs = 2000;
const watchMs = 1000;

interface Stamped {
  directory: MessageDirectory;
  /** Different after any change, unless it is too fresh to tell. */
  stamp: string;
  isSettled: boolean;
}

const labelOf = ({ name, stage }: Pick<MessageDirectory, 'name' | 'stage'>): string =>
  `${name}/${stage} `;

async function stampDirectories(maildir: Maildir): Promise<Stamped[]> {
  const incoming = (await listMessageDirectories(maildir)).filter(({ role }) => role !== 'trash');
  return Promise.all(
    incoming.map(async (directory) => {
      const time = (await unlessGone(lstat(directory.path)))?.ctimeMs ?? 0;
      const stamp = labelOf(directory) + time;
      return { directory, stamp, isSettled: Math.abs(Date.now() - time) > coarsestClockMs };
    }),
  );
}

function toCursor(stamped: Stamped[]): string {
  return stamped
    .map(({ directory, stamp, isSettled }) => (isSettled ? stamp : labelOf(directory)))
    .join('\n');
}

/** Whether the inbox had that directory when the cursor was given. */
export function wasInInbox(cursor: string | null, stage: Stage): boolean {
  return cursor?.split('\n').some((line) => line.startsWith(labelOf({ name: '', stage }))) ?? false;
}

export async function readChanges(maildir: Maildir, previous: string | null): Promise<Changes> {
  // Before the listing: whatever arrives from here on makes the next stamp differ.
  const stamped = await stampDirectories(maildir);
  const cursor = toCursor(stamped);
  if (cursor === previous && stamped.every(({ isSettled }) => isSettled)) {
    return { cursor, changed: [], gone: [], fullListings: [] };
  }

  const unchanged = new Set(previous?.split('\n'));
  const listed: MessageFile[][] = [];
  const touched: MessageFile[][] = [];
  for (const { directory, stamp } of stamped) {
    const files = (await listMessageNames(directory)).map((name) => ({ directory, name }));
    listed.push(files);
    if (!unchanged.has(stamp)) touched.push(files);
  }
  // A name begins with its time of delivery.
  const changed = touched
    .flat()
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
    .map((file) => ({
      key: keyOf(file),
      folder: file.directory.folder,
      role: file.directory.role,
    }));
  return {
    cursor,
    changed,
    gone: [],
    fullListings: [{ prefix: '', keys: listed.flat().map(keyOf) }],
  };
}

/** It also differs once a directory has settled, which catches a change within the same tick. */
async function describeState(find: () => Promise<Maildir>): Promise<string> {
  try {
    const stamped = await stampDirectories(await find());
    return JSON.stringify(stamped.map(({ stamp, isSettled }) => [stamp, isSettled]));
  } catch {
    // That is a change like any other, and the mailbox's turn will say what is wrong.
    return 'unreadable';
  }
}

/** By looking, since the kernel tells nothing of changes on a network file system. */
export function watchChanges(find: () => Promise<Maildir>, onChange: () => void): Watch {
  let last: string | undefined;
  let isStopped = false;
  // One look at a time, or a file system that hangs would gather them without end.
  const timer = setTimeout(async () => {
    const now = await describeState(find);
    if (isStopped) return;
    if (now !== last) onChange();
    last = now;
    timer.refresh();
  }, watchMs);
  return {
    async stop() {
      isStopped = true;
      clearTimeout(timer);
    },
  };
}
