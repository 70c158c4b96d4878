import { constants, lstat, open, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Connector, Mailbox, MailboxItem } from '../connector.ts';
import { listNames, resolveWithin, unlessGone } from './files.ts';
import { listMessageDirectories, type MessageDirectory } from './folders.ts';

/** A change in the same tick as the last one leaves a directory's time as it was. */
const coarsestClockMs = 2000;

/** What follows the colon are flags, which change as the message is read. */
function keyOf(name: string): string {
  return name.replace(/[:;!]2,.*$/, '');
}

async function readStart(file: string, length: number): Promise<Buffer> {
  const handle = await open(file, constants.O_RDONLY | constants.O_NOFOLLOW);
  return buffer(handle.createReadStream({ end: length - 1 }));
}

async function describe({ folder, path }: MessageDirectory, name: string): Promise<MailboxItem[]> {
  const file = join(path, name);
  const stats = await unlessGone(lstat(file));
  if (!stats?.isFile()) return [];
  return [
    {
      key: keyOf(name),
      folder,
      arrivedAt: stats.mtime,
      size: stats.size,
      read: (length) => unlessGone(readStart(file, length)),
    },
  ];
}

function openMailbox(boundary: string, maildir: string, address: string): Mailbox {
  return {
    address,

    async revision() {
      const directories = await listMessageDirectories(boundary, maildir);
      const times = await Promise.all(
        directories.map(async ({ path }) => (await unlessGone(lstat(path)))?.ctimeMs ?? 0),
      );
      const isSettled = times.every((time) => Math.abs(Date.now() - time) > coarsestClockMs);
      return isSettled ? times.join() : null;
    },

    async list() {
      const items: MailboxItem[][] = [];
      for (const directory of await listMessageDirectories(boundary, maildir)) {
        for (const name of await listNames(directory.path)) {
          if (!name.startsWith('.')) items.push(await describe(directory, name));
        }
      }
      return items.flat();
    },

    async find(key) {
      for (const directory of await listMessageDirectories(boundary, maildir)) {
        const name = (await listNames(directory.path)).find((each) => keyOf(each) === key);
        const [item] = name ? await describe(directory, name) : [];
        if (item) return item;
      }
      return null;
    },
  };
}

/** Reads `<root>/<workspace id>/<address>/`. No link leads out of a workspace's own folder. */
export function createMaildirConnector(root: string): Connector {
  return {
    async mailboxes(workspaceId) {
      const realRoot = await unlessGone(realpath(root));
      if (!realRoot) return [];
      const boundary = join(realRoot, workspaceId);

      const mailboxes: Mailbox[] = [];
      for (const name of await listNames(boundary)) {
        const maildir = name.includes('@') && (await resolveWithin(boundary, boundary, name));
        if (maildir) mailboxes.push(openMailbox(boundary, maildir, name.toLowerCase()));
      }
      return mailboxes;
    },
  };
}
