import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import { isOwnExamination } from '../../messages/index.ts';
import type { StoredConnection } from '../connection-store.ts';

/** What the receiving server said about the sender of one message. */
export interface SenderCheck {
  senderDomain: string;
  isBelieved: boolean;
  unverifiedServer: string | null;
}

/** These limits bound the query, however long the log is and however quiet the connection. */
const mostMailboxes = 50;
const mostRows = 200;

const localNetworks = sql`'{10.0.0.0/8, 100.64.0.0/10, 127.0.0.0/8, 169.254.0.0/16, 172.16.0.0/12,
  192.168.0.0/16, ::1, fc00::/7, fe80::/10}'::inet[]`;

/**
 * The sender checks of a connection's latest external mail, newest first. A message to many
 * mailboxes counts once. Rows without `unverifiedServer` are skipped: their analysis did not tell
 * forged results apart.
 */
export async function listSenderChecks(
  db: Db,
  { workspaceId, id }: Pick<StoredConnection, 'workspaceId' | 'id'>,
  limit: number,
): Promise<SenderCheck[]> {
  const newestFirst = sql`from emails
    where emails.workspace_id = ${workspaceId} and folded_recipient = address order by received_at desc`;
  const { rows } = await sql<SenderCheck>`
    with active as (
      select address from mailboxes where workspace_id = ${workspaceId} and connection_id = ${id}
      order by (select received_at ${newestFirst} limit 1) desc nulls last limit ${mostMailboxes}
    ), recent as (
      select latest.id from active, lateral (select id, received_at ${newestFirst} limit ${mostRows}) as latest
      order by received_at desc limit ${mostRows}
    ), outside as (
      select distinct on (folded_from, coalesce(nullif(folded_message_id, ''), content_hash))
        received_at, folded_domain, is_sender_confirmed,
        (select message -> 'authentication' from examinations where ${isOwnExamination}) as checks
      from emails
      where id = any(array(table recent)) and source = 'mailbox' and not client_ip <<= any(${localNetworks})
    )
    select folded_domain as sender_domain, checks ->> 'checkedBy' is not null as is_believed,
      checks ->> 'unverifiedServer' as unverified_server
    from outside
    where checks ? 'unverifiedServer' and (checks ->> 'checkedBy' is not null or not is_sender_confirmed)
    order by received_at desc limit ${limit}`.execute(db);
  return rows;
}
