import type { EmailDetails } from '@mailwarden/contracts';
import type { Verdict } from '@mailwarden/domain';
import { isThreat } from '@mailwarden/domain';
import { chunk } from 'es-toolkit/array';
import { type Insertable, type Selectable, sql } from 'kysely';
import type { Db } from '../../platform/database/database.ts';
import { inTransaction, isUuid } from '../../platform/database/database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { advanceClock } from '../../platform/logs/clock.ts';
import type { Sweep } from '../../platform/sweep.ts';
import { rowsPerSweep } from '../../platform/sweep.ts';
import { isOwnExamination } from './examination-store.ts';
import type { Copy } from './inbox-threat-store.ts';
import { refreshInboxThreats } from './inbox-threat-store.ts';

export type NewEmail = Omit<Insertable<Tables['emails']>, 'id' | 'workspaceId' | 'position'>;

const recordedColumns = [
  'id',
  'contentHash',
  'recipient',
  'action',
  'destination',
  'isProtected',
  'decidedBy',
  'verdict',
] as const;
export type RecordedEmail = Pick<Selectable<Tables['emails']>, (typeof recordedColumns)[number]>;

/** A statement takes at most 32,767 parameters on the embedded engine. */
const rowsPerInsert = 500;

/** Locks a workspace's mail log and examinations until the commit. Call it before changing them. */
export async function lockMailLog(tx: Db, workspaceId: string): Promise<void> {
  await advanceClock(workspaceId, 'emails', 0).execute(tx);
}

async function insertBatch(
  tx: Db,
  workspaceId: string,
  emails: NewEmail[],
): Promise<RecordedEmail[]> {
  const {
    rows: [clock],
  } = await advanceClock(workspaceId, 'emails', emails.length).execute(tx);
  const first = (clock?.position ?? 0) - emails.length + 1;
  const rows = emails.map((email, place) => ({
    ...email,
    workspaceId,
    position: first + place,
  }));
  return tx
    .insertInto('emails')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning(recordedColumns)
    .execute();
}

/** Inserts the emails that are not in the log yet, and returns those. */
export async function insertEmails(
  tx: Db,
  workspaceId: string,
  emails: NewEmail[],
): Promise<RecordedEmail[]> {
  const added: RecordedEmail[] = [];
  for (const batch of chunk(emails, rowsPerInsert)) {
    added.push(...(await insertBatch(tx, workspaceId, batch)));
  }
  refreshInboxThreats(
    tx,
    workspaceId,
    added.filter(({ verdict }) => isThreat(verdict)),
  );
  return added;
}

export async function findImportedHashes(
  db: Db,
  workspaceId: string,
  hashes: string[],
): Promise<Set<string>> {
  const rows = await db
    .selectFrom('emails')
    .select('contentHash')
    .where('workspaceId', '=', workspaceId)
    .where('source', '=', 'import')
    .where('contentHash', '=', sql<string>`any(${hashes})`)
    .execute();
  return new Set(rows.map(({ contentHash }) => contentHash));
}

/** The content hashes among `hashes` that the log already has for this mailbox. */
export async function findLoggedHashes(
  db: Db,
  { workspaceId, address: recipient }: { workspaceId: string; address: string },
  hashes: string[],
): Promise<Set<string>> {
  const rows = await db
    .selectFrom('emails')
    .select('contentHash')
    .where((eb) => eb.and({ workspaceId, recipient }))
    .where('contentHash', '=', sql<string>`any(${hashes})`)
    .execute();
  return new Set(rows.map(({ contentHash }) => contentHash));
}

export interface StoredEmail {
  id: string;
  contentHash: string;
  recipient: string;
  subject: string;
  source: EmailDetails['source'];
  messageId: string;
  arrivedAt: Date;
}

export async function findStoredEmail(
  db: Db,
  workspaceId: string,
  id: string,
): Promise<StoredEmail | undefined> {
  if (!isUuid(id)) return undefined;
  return db
    .selectFrom('emails')
    .select(['id', 'contentHash', 'recipient', 'subject', 'source'])
    .select(['foldedMessageId as messageId', 'receivedAt as arrivedAt'])
    .where((eb) => eb.and({ workspaceId, id }))
    .executeTakeFirst();
}

export const sweepEmails: Sweep = (db, workspaceId, before) =>
  inTransaction(db, async (tx) => {
    await lockMailLog(tx, workspaceId);
    const { rows: expired } = await sql<Copy & { verdict: Verdict }>`
      delete from emails where id in (
        select id from emails where workspace_id = ${workspaceId} and received_at < ${before}
        order by received_at limit ${rowsPerSweep})
      returning content_hash, recipient, verdict`.execute(tx);
    await sql`
      delete from examinations
      where workspace_id = ${workspaceId} and content_hash = any(${expired.map(({ contentHash }) => contentHash)})
        and (select true from emails where ${isOwnExamination} limit 1) is null`.execute(tx);
    await sql`delete from email_counts
      where workspace_id = ${workspaceId} and slot < ${before} and count = 0`.execute(tx);
    refreshInboxThreats(
      tx,
      workspaceId,
      expired.filter(({ verdict }) => isThreat(verdict)),
    );
    return expired.length > 0;
  });
