import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { Connector } from '../connector.ts';
import { MailboxError } from '../mailbox-error.ts';
import { watchChanges } from './changes.ts';
import { listNames, resolveWithin, unlessGone } from './files.ts';
import type { Maildir } from './folders.ts';
import { openMailbox, toMailboxError } from './mailbox.ts';
import { expectWhole } from './wholeness.ts';

async function listIn(
  boundary: string,
  isWanted: (address: string) => boolean,
): Promise<Map<string, Maildir>> {
  const maildirs = new Map<string, Maildir>();
  const names = await listNames(boundary);
  for (const name of names.filter((each) => isWanted(each.toLowerCase()))) {
    const path = await resolveWithin(boundary, boundary, name);
    if (path) maildirs.set(name.toLowerCase(), { boundary, path });
    // The folder changed mid-listing, perhaps by an unmount. List again, or the remaining mailboxes
    // would look deleted.
    else if (!(await listNames(boundary)).includes(name)) return listIn(boundary, isWanted);
  }
  return maildirs;
}

/** Reads `<root>/<workspace id>/<address>/`. No link leads out of a workspace's own folder. */
export function createMaildirConnector(root: string, workspaceId: string): Connector {
  async function list(isWanted: (address: string) => boolean): Promise<Map<string, Maildir>> {
    try {
      const realRoot = await unlessGone(realpath(root));
      return realRoot ? await listIn(join(realRoot, workspaceId), isWanted) : new Map();
    } catch (cause) {
      throw toMailboxError(cause);
    }
  }

  async function find(address: string): Promise<Maildir> {
    const maildir = (await list((each) => each === address)).get(address);
    if (!maildir) throw new MailboxError('noMailbox');
    return maildir;
  }

  return {
    pollMs: 60_000,
    listAddresses: async () => [...(await list((name) => name.includes('@'))).keys()],
    async open(address, _stopping, cursor = null) {
      const maildir = await find(address);
      try {
        return openMailbox(maildir, await expectWhole(maildir, cursor));
      } catch (cause) {
        throw toMailboxError(cause);
      }
    },
    watch: (address, onChange) => watchChanges(() => find(address), onChange),
  };
}
