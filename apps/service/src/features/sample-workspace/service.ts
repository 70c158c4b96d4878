import { retentionDays } from '@mailwarden/validation';
import { deliverToMaildir } from '../../mailbox/maildir/deliver.ts';
import { type Db, inTransaction, lockUntilCommit } from '../../platform/database/database.ts';
import type { Jobs } from '../../platform/jobs.ts';
import type { Mailboxes } from '../mailboxes/service.ts';
import { insertMembership, insertWorkspace, setLanding } from '../workspaces/store.ts';
import { generateSampleDay, sampleOrganisation } from './mail/index.ts';
import { configureSampleProtection } from './protection.ts';
import { findSampleWorkspaceId, readDeliveredDays, saveDeliveredDay } from './store.ts';

interface Dependencies {
  db: Db;
  jobs: Jobs;
  mailboxes: Mailboxes;
  maildirRoot: string;
}

const dayMs = 86_400_000;

function ensureWorkspace(db: Db, userId: string): Promise<string> {
  return inTransaction(db, async (tx) => {
    await lockUntilCommit(tx, 'sample workspace');
    const existing = await findSampleWorkspaceId(tx);
    if (existing) return existing;

    const workspaceId = await insertWorkspace(tx, { ...sampleOrganisation, isSample: true });
    await insertMembership(tx, { userId, workspaceId, role: 'admin.vade' });
    await setLanding(tx, userId, workspaceId);
    await configureSampleProtection(tx, workspaceId);
    return workspaceId;
  });
}

/**
 * Gives the user a sample workspace, and keeps its Maildir filled up to the present, newest day
 * first. It only delivers mail: the connector and the analysis do the rest, as for any mailbox.
 */
export async function provideSampleWorkspace(deps: Dependencies, userId: string): Promise<void> {
  const { db, jobs, mailboxes, maildirRoot } = deps;
  const workspaceId = await ensureWorkspace(db, userId);

  /** Delivers the part of a day's mail that is due and has not come yet. */
  async function deliverDay(day: string, after: number, now: number): Promise<string[]> {
    const until = Math.min(now, Date.parse(day) + dayMs);
    if (after >= until) return [];

    const due = generateSampleDay(day).filter(
      ({ arrivedAt }) => arrivedAt.getTime() > after && arrivedAt.getTime() <= until,
    );
    for (const { id: name, recipient: address, folder, arrivedAt, compose } of due) {
      const place = { workspaceId, address, folder, name };
      await deliverToMaildir(maildirRoot, { ...place, arrivedAt, source: await compose() });
    }
    await saveDeliveredDay(db, { workspaceId, day, deliveredUntil: new Date(until) });
    return due.map(({ recipient }) => recipient);
  }

  jobs.schedule('sample-delivery', '* * * * *', async (stopping) => {
    const now = Date.now();
    const delivered = await readDeliveredDays(db, workspaceId);
    const days = Array.from({ length: retentionDays }, (_, age) =>
      new Date(now - age * dayMs).toISOString().slice(0, 10),
    );

    // Each slice is read before the next is delivered, and is twice as long.
    for (let size = 1; days.length > 0 && !stopping.aborted; size *= 2) {
      const recipients: string[] = [];
      for (const day of days.splice(0, size)) {
        recipients.push(...(await deliverDay(day, delivered.get(day) ?? 0, now)));
      }
      for (const address of new Set(recipients))
        await mailboxes.read({ workspaceId, address }, stopping);
    }
  });
}
