import type { FolderRole } from '@mailwarden/contracts';
import type { MailFacts } from '@mailwarden/validation';
import { type Selectable, sql } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import type { Tables } from '../../../platform/database/tables.ts';
import { actionsWithRemediation } from '../status-store.ts';
import { isBlockListed } from '../target-store.ts';

export type Rejudgement = Selectable<Tables['rejudgements']>;
export type RejudgementRef = Pick<Rejudgement, 'workspaceId' | 'id'>;

/** Indicators that were added or removed, or an email whose verdict a person has set. */
export type News = { indicators: string[] } | { emailId: string };

export function insertRejudgement(
  tx: Db,
  workspaceId: string,
  news: News,
): Promise<RejudgementRef> {
  return tx
    .insertInto('rejudgements')
    .values({ workspaceId, ...news })
    .returning(['workspaceId', 'id'])
    .executeTakeFirstOrThrow();
}

export function findRejudgement(db: Db, ref: RejudgementRef): Promise<Rejudgement | undefined> {
  const found = db
    .selectFrom('rejudgements')
    .where((eb) => eb.and({ workspaceId: ref.workspaceId, id: ref.id }));
  return found.selectAll().executeTakeFirst();
}

/** Of every workspace, the earliest first. */
export function listRejudgements(db: Db, before: Date): Promise<RejudgementRef[]> {
  const old = db.selectFrom('rejudgements').where('createdAt', '<', before);
  return old.select(['workspaceId', 'id']).orderBy('createdAt').execute();
}

export async function deleteRejudgement(
  db: Db,
  { workspaceId, id }: RejudgementRef,
): Promise<void> {
  await db
    .deleteFrom('rejudgements')
    .where((eb) => eb.and({ workspaceId, id }))
    .execute();
}

export interface Delivered extends MailFacts {
  id: string;
  senderDomain: string;
  hasAttachments: boolean;
  /** Of the folders that hold it. */
  roles: FolderRole[];
  /** Those of the news that it shows. */
  indicators: string[];
  /** Auto-remediation has had its say, or a person has. Either way it is not pulled again. */
  isSettled: boolean;
}

/** Those of these emails that are threats, and that auto-remediation may touch at all. */
export async function listDelivered(
  db: Db,
  workspaceId: string,
  ids: string[],
  values: string[],
): Promise<Delivered[]> {
  const { rows } = await sql<Delivered>`
    select emails.id, verdict, fraud_type, spam_level, low_priority_class, nullif(from_address, '') as "from",
      envelope_sender, host(client_ip) as client_ip, is_sender_confirmed, found_in_spam,
      folded_domain as sender_domain, attachment_hashes <> '{}' as has_attachments,
      array(select role from mailbox_items as item where item.workspace_id = ${workspaceId}
        and item.content_hash = emails.content_hash and mailbox_id = mailbox.id) as roles,
      array(select value from indicators where indicators.workspace_id = ${workspaceId}
        and observable_hash(value) = any(marks) and value in (select unnest(${values}::text[]))) as indicators,
      exists (select from ${actionsWithRemediation} where message_action.email_id = emails.id and origin <> 'policy' and not is_about_links
        and (message_action.status <> 'skipped' or message_action.reason = 'alreadyDone')) as is_settled
    from emails join email_traces on email_id = emails.id
      join mailboxes as mailbox on mailbox.workspace_id = ${workspaceId} and address = recipient
    where emails.workspace_id = ${workspaceId} and emails.id = any(${ids}) and verdict >= 'spam'
      and not is_report_mailbox and connection_id is not null and not ${isBlockListed}
    order by received_at desc`.execute(db);
  return rows;
}
