import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { Connector } from '../connector.ts';
import { MailboxError } from '../mailbox-error.ts';
import { watchChanges } from './changes.ts';
import { listNames, resolveWithin, unlessGone } from './files.ts';
import type { Maildir } from './folders.ts';
import { openMailbox, toMailboxError } from './mailbox.ts';
import { expectWhole } from './wholeness.ts';

/** Reads `<root>/<workspace id>/<address>/`. No link leads out of a workspace's own folder. */
export function createMaildirConnector(root: string, workspaceId: string): Connector {
  async function list(isWanted: (address: string) => boolean): Promise<Map<string, Maildir>> {
    const maildirs = new Map<string, Maildir>();
    try {
      const realRoot = await unlessGone(realpath(root));
      if (!realRoot) return maildirs;
      const boundary = join(realRoot, workspaceId);
      for (const name of await listNames(boundary)) {
        const address = name.toLowerCase();
        const path = isWanted(address) && (await resolveWithin(boundary, boundary, name));
        if (path) maildirs.set(address, { boundary, path });
      }
      return maildirs;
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
