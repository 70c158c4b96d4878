import type { Connector } from '../../mailbox/connector.ts';
import type { Jobs } from '../../platform/jobs.ts';
import { listWorkspaceIds } from '../workspaces/store.ts';
import { readRevisions } from './store.ts';
import { type SyncDependencies, synchronise } from './synchronise.ts';

interface MailboxName {
  workspaceId: string;
  address: string;
}

export interface Mailboxes {
  /** Queues a job for each mailbox that has changed. */
  poll(): Promise<void>;
  /** Reads one mailbox now. */
  read(name: MailboxName, stopping: AbortSignal): Promise<void>;
}

interface Dependencies extends SyncDependencies {
  jobs: Jobs;
  connector: Connector;
}

/** A long backlog is read in turns, so that it holds up no other mailbox. */
const longestTurnMs = 20_000;

export function createMailboxes(deps: Dependencies): Mailboxes {
  const { db, jobs, connector, logger } = deps;

  async function read({ workspaceId, address }: MailboxName, stopping: AbortSignal): Promise<void> {
    if (stopping.aborted) return;
    const mailbox = (await connector.mailboxes(workspaceId)).find((m) => m.address === address);
    const deadline = Date.now() + longestTurnMs;
    const mustStop = (): boolean => stopping.aborted || Date.now() > deadline;
    if (mailbox) await synchronise(deps, workspaceId, mailbox, mustStop);
  }
  const changed = jobs.queue<MailboxName>('mailbox-sync', read);

  async function pollWorkspace(workspaceId: string): Promise<void> {
    const known = await readRevisions(db, workspaceId);
    for (const { address, revision } of await connector.mailboxes(workspaceId)) {
      // A mailbox that fails here is queued too: its job reports why.
      const current = await revision().catch(() => null);
      if (current === null || current !== known.get(address)) {
        await changed.enqueue(db, { workspaceId, address });
      }
    }
  }

  return {
    read,
    async poll() {
      for (const workspaceId of await listWorkspaceIds(db)) {
        await pollWorkspace(workspaceId).catch((err: unknown) =>
          logger.error({ err, workspaceId }, 'cannot list mailboxes'),
        );
      }
    },
  };
}
