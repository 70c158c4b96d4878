import { randomUUID } from 'node:crypto';
import type { EmailFindings } from '@mailwarden/contracts';
import { chunk } from 'es-toolkit/array';
import { type Insertable, type Selectable, sql } from 'kysely';
import type { Db } from '../../platform/database/database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { advanceClock } from '../../platform/logs/clock.ts';

type EmailColumns = Omit<Insertable<Tables['emails']>, 'id' | 'workspaceId' | 'position'>;
export type NewEmail = EmailColumns & { findings: EmailFindings };

const recordedColumns = [
  'id',
  'contentHash',
  'recipient',
  'action',
  'destination',
  'isProtected',
  'decidedBy',
] as const;
export type RecordedEmail = Pick<Selectable<Tables['emails']>, (typeof recordedColumns)[number]>;

/** A statement takes at most 32,767 parameters on the embedded engine. */
const rowsPerInsert = 500;

/** Writers of one workspace's mail log take turns. Call it before changing or deleting a row. */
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
    id: randomUUID(),
    workspaceId,
    position: first + place,
  }));
  const added = await tx
    .insertInto('emails')
    .values(rows.map(({ findings: _, ...columns }) => columns))
    .onConflict((conflict) => conflict.doNothing())
    .returning(recordedColumns)
    .execute();

  const addedIds = new Set(added.map(({ id }) => id));
  const findings = rows
    .filter(({ id }) => addedIds.has(id))
    .map((row) => ({ emailId: row.id, findings: JSON.stringify(row.findings) }));
  if (findings.length > 0) await tx.insertInto('emailFindings').values(findings).execute();
  return added;
}

/** Skips the rows that are there already, and answers the others. */
export async function insertEmails(
  tx: Db,
  workspaceId: string,
  emails: NewEmail[],
): Promise<RecordedEmail[]> {
  const added: RecordedEmail[] = [];
  for (const batch of chunk(emails, rowsPerInsert)) {
    added.push(...(await insertBatch(tx, workspaceId, batch)));
  }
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

/** Those of these messages that the log has for this mailbox. */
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
