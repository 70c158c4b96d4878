import { basename, join, resolve } from 'node:path';
import type { Connector, Mailbox } from '../connector.ts';
import { MailboxError } from '../mailbox-error.ts';
import { unlessStopped } from '../stopping.ts';
import { watchChanges } from './changes.ts';
import { realpath } from './file-system/calls.ts';
import { addMailbox, addRoot } from './file-system/lanes.ts';
import { listNames, resolveWithin, unlessGone } from './files.ts';
import type { Maildir } from './folders.ts';
import { openMailbox, toMailboxError } from './mailbox.ts';
import { expectWhole } from './wholeness.ts';

const rethrow = (cause: unknown): Promise<never> => Promise.reject(toMailboxError(cause));

async function listAddressesIn(boundary: string): Promise<string[]> {
  const names = (await listNames(boundary)).filter((name) => name.includes('@'));
  // A folder that cannot be looked at is listed all the same, so that it alone shows the fault.
  const found = await Promise.all(
    names.map((name) => resolveWithin(boundary, boundary, name).catch(() => name)),
  );
  const missing = names.filter((_, index) => !found[index]);
  // The folder changed mid-listing, perhaps by an unmount. List again, or the remaining mailboxes
  // would look deleted.
  const now = missing.length > 0 ? await listNames(boundary) : [];
  if (missing.some((name) => !now.includes(name))) return listAddressesIn(boundary);
  return [...new Set(names.filter((_, index) => found[index]).map((name) => name.toLowerCase()))];
}

async function findIn(boundary: string, address: string): Promise<string | null> {
  // Most folders are named in lower case, which spares each watch a listing of them all.
  const exact = basename(address) === address && (await resolveWithin(boundary, boundary, address));
  if (exact) return exact;
  for (const name of await listNames(boundary)) {
    const path = name.toLowerCase() === address && (await resolveWithin(boundary, boundary, name));
    if (path) return path;
  }
  return null;
}

/** A stop ends the wait for a read at once. A change is waited for, up to its deadline. */
function readingUntil(stopping: AbortSignal, mailbox: Mailbox): Mailbox {
  return {
    ...mailbox,
    changes: (...args) => unlessStopped(stopping, () => mailbox.changes(...args)),
    look: (...args) => unlessStopped(stopping, () => mailbox.look(...args)),
    read: (...args) => unlessStopped(stopping, () => mailbox.read(...args)),
    search: (...args) => unlessStopped(stopping, () => mailbox.search(...args)),
  };
}

/** Reads `<root>/<workspace id>/<address>/`. No link leads out of a workspace's own folder. */
export function createMaildirConnector(root: string, workspaceId: string): Connector {
  addRoot(resolve(root));

  async function findBoundary(): Promise<string | null> {
    const realRoot = await unlessGone(realpath(resolve(root)));
    if (realRoot) addRoot(realRoot);
    return realRoot && join(realRoot, workspaceId);
  }

  async function listAddresses(): Promise<string[]> {
    const boundary = await findBoundary();
    return boundary ? listAddressesIn(boundary) : [];
  }

  async function find(address: string): Promise<Maildir> {
    const boundary = await findBoundary();
    const path = boundary && (await findIn(boundary, address));
    if (!path) throw new MailboxError('noMailbox');
    addMailbox(path);
    return { boundary, path };
  }

  async function open(address: string, cursor: string | null): Promise<Mailbox> {
    const maildir = await find(address);
    return openMailbox(maildir, await expectWhole(maildir, cursor));
  }

  return {
    pollMs: 60_000,
    listAddresses: () => listAddresses().catch(rethrow),
    async open(address, stopping = new AbortController().signal, cursor = null) {
      const mailbox = await unlessStopped(stopping, () => open(address, cursor).catch(rethrow));
      return readingUntil(stopping, mailbox);
    },
    watch: (address, onChange) => watchChanges(() => find(address), onChange),
  };
}
