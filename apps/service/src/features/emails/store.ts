import type { EmailDetails, EmailRow, LogPage } from '@mailwarden/contracts';
import type { EmailSearchKey } from '@mailwarden/validation';
import { type Insertable, sql } from 'kysely';
import { type Db, isUuid, lockUntilCommit } from '../../platform/database/database.ts';
import { readLogPage } from '../../platform/database/log-page.ts';
import {
  type LogSearch,
  type Matchers,
  matchEither,
  matchIp,
  matchName,
  matchTerms,
  matchText,
  matchTextInList,
} from '../../platform/database/log-search.ts';
import type { Tables } from '../../platform/database/tables.ts';

export type NewEmail = Omit<Insertable<Tables['emails']>, 'workspaceId'>;

const subject = matchText(sql.ref('foldedSubject'));
const recipient = matchText(sql.ref('foldedRecipient'));
const senderAddress = matchText(sql.ref('foldedFrom'));
const sender = matchEither(senderAddress, matchText(sql.ref('foldedFromName')));
const messageId = matchText(sql.ref('foldedMessageId'));

const matchers: Matchers<EmailSearchKey> = {
  words: matchEither(subject, sender, recipient),
  // A display name can be made to read as any address, so "is" looks at the address alone.
  from: (value, operator) => (operator === 'is' ? senderAddress : sender)(value, operator),
  to: recipient,
  subject,
  domain: matchText(sql.ref('foldedDomain')),
  ip: matchIp(sql.ref('clientIp')),
  url: matchTextInList(sql.ref('foldedUrls')),
  attachment: matchTextInList(sql.ref('foldedFilenames')),
  hash: matchTextInList(sql.ref('attachmentHashes')),
  messageId: (value, operator) => messageId(value.replace(/^<|>$/g, ''), operator),
  verdict: matchName(sql.ref('verdict')),
};

const rowColumns = [
  'id',
  'receivedAt',
  'subject',
  'fromAddress as from',
  'fromName',
  'recipient as to',
  'verdict',
  'fraudType',
  sql<number>`cardinality(attachment_hashes)`.as('attachmentCount'),
] as const;

export function searchEmails(
  db: Db,
  workspaceId: string,
  search: LogSearch<EmailSearchKey>,
): Promise<LogPage<EmailRow>> {
  const matches = db
    .selectFrom('emails')
    .select(rowColumns)
    .where('workspaceId', '=', workspaceId)
    .where((eb) => eb.between('receivedAt', search.since, search.until))
    .where(matchTerms(search.terms, matchers))
    .orderBy('receivedAt', 'desc')
    .orderBy('id', 'desc');
  return readLogPage(matches, search, (row) => ({
    ...row,
    receivedAt: row.receivedAt.toISOString(),
  }));
}

export async function findEmail(
  db: Db,
  workspaceId: string,
  id: string,
): Promise<EmailDetails | null> {
  if (!isUuid(id)) return null;
  const found = await db
    .selectFrom('emails')
    .select([...rowColumns, 'source', 'findings'])
    .where('workspaceId', '=', workspaceId)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!found) return null;
  const { findings, receivedAt, ...row } = found;
  return { ...row, ...findings, receivedAt: receivedAt.toISOString() };
}

/** A statement takes at most 32,767 parameters on the embedded engine. */
const rowsPerInsert = 500;

export interface RecordedEmail {
  id: string;
  contentHash: string;
  recipient: string;
}

/** Writers of one workspace's mail log take turns. Call it before changing or deleting a row. */
export async function lockMailLog(tx: Db, workspaceId: string): Promise<void> {
  await lockUntilCommit(tx, `mail log ${workspaceId}`);
}

/** Skips the rows that are there already, and answers the others. */
export async function insertEmails(
  tx: Db,
  workspaceId: string,
  emails: NewEmail[],
): Promise<RecordedEmail[]> {
  await lockMailLog(tx, workspaceId);
  const added: RecordedEmail[] = [];
  for (let start = 0; start < emails.length; start += rowsPerInsert) {
    const rows = await tx
      .insertInto('emails')
      .values(emails.slice(start, start + rowsPerInsert).map((row) => ({ ...row, workspaceId })))
      .onConflict((conflict) => conflict.doNothing())
      .returning(['id', 'contentHash', 'recipient'])
      .execute();
    added.push(...rows);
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
