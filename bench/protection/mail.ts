import { decide, EntryIndex, type MailFacts, type Rules } from '@mailwarden/validation';
import { sql } from 'kysely';
import { toDecisionColumns } from '../../apps/service/src/features/email-protection/decision-columns.ts';
import { readPolicies } from '../../apps/service/src/features/email-protection/policies.ts';
import { toLogRow } from '../../apps/service/src/features/emails/log-row.ts';
import type { Db } from '../../apps/service/src/platform/database/database.ts';
import { dropSearchIndexes } from '../search/load.ts';
import { type GeneratedMail, generateMail } from '../search/mail.ts';

const rowsPerBatch = 5000;

/** Bulk mail gets a bounce address of its own for each message, as real mailings have. */
export function toFacts({ analysis, contentHash }: GeneratedMail): MailFacts {
  const { message, verdict, fraudType, spamLevel, lowPriorityClass } = analysis;
  const from = message.from?.address ?? '';
  const bounce = `bounce-${contentHash.slice(0, 12)}@mail.${from.split('@')[1]}`;
  return {
    ...{ verdict, fraudType, spamLevel, lowPriorityClass, from, clientIp: message.clientIp },
    envelopeSender: verdict === 'lowPriority' ? bounce : from,
    isSenderConfirmed: message.size % 10 !== 0,
    foundInSpam: message.size % 25 === 1,
  };
}

async function insertRows(db: Db, rows: object[]): Promise<void> {
  const names = Object.keys(rows[0] ?? {});
  const columns = sql.join(names.map((name) => sql.ref(name)));
  const snakeNames = names.map((name) => name.replace(/[A-Z]/g, '_$&').toLowerCase());
  const json = JSON.stringify(
    rows.map((row) =>
      Object.fromEntries(Object.values(row).map((value, at) => [snakeNames[at], value])),
    ),
  );
  await sql`insert into emails (${columns})
            select ${columns} from json_populate_recordset(null::emails, ${json})`.execute(db);
}

/** The search benchmark's mail, with its decisions. Of the search indexes, it keeps two. */
export async function loadDecidedMail(db: Db, workspaceId: string, count: number): Promise<void> {
  await dropSearchIndexes(db);
  const policies = await readPolicies(db, workspaceId);
  const rules: Rules = {
    mode: 'monitoring',
    falsePositiveProtection: false,
    policies,
    entries: new EntryIndex(),
  };
  let batch: object[] = [];
  let inserting = Promise.resolve();
  let position = 0;
  for (const mail of generateMail(count)) {
    const { analysis, ...arrival } = mail;
    const { findings: _, ...row } = toLogRow(analysis, { ...arrival, source: 'mailbox' });
    const facts = toFacts(mail);
    batch.push(
      Object.assign(row, toDecisionColumns(facts, decide(facts, rules)), {
        workspaceId,
        position: ++position,
      }),
    );
    if (batch.length < rowsPerBatch && position < count) continue;
    await inserting;
    inserting = insertRows(db, batch);
    batch = [];
    // Lets the statement leave, so that the server works while the next batch is made.
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  await inserting;
  await db.connection().execute(async (connection) => {
    await sql`set statement_timeout = 0`.execute(connection);
    await sql`create index on emails (workspace_id, verdict, received_at, id)`.execute(connection);
    await sql`vacuum (analyze)`.execute(connection);
  });
}
