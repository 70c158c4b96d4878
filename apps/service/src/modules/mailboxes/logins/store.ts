import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import type { ConnectionRef } from '../connection-store.ts';

/** One mailbox's login, under one version of its connection's settings. */
export interface Login {
  workspaceId: string;
  connectionId: string;
  version: number;
  server: string;
  address: string;
}

export interface Refusal extends Pick<Login, 'connectionId' | 'version' | 'address'> {
  detail: string;
  ageMs: number;
  holdsLogin: boolean;
  holdsConnection: boolean;
}

const isRemembered = sql`refused_at > now() - interval '7 days'`;

/** A server's refusals, newest first, in every workspace: the server sees one client in them all. */
export async function listRefusals(db: Db, { server, address }: Login): Promise<Refusal[]> {
  const { rows } = await sql<Refusal>`
    select connection_id, version, address, detail, holds_login, holds_connection,
      extract(epoch from now() - refused_at)::float8 * 1000 as age_ms
    from refused_logins
    where server = ${server} and ${isRemembered}
      and (refused_at > now() - interval '1 day' or holds_connection or address = ${address})
    order by refused_at desc`.execute(db);
  return rows;
}

/** Whether the mailbox has been read through this connection, and not been refused since. */
export async function isProven(db: Db, login: Login): Promise<boolean> {
  const { workspaceId, connectionId, address } = login;
  const own = sql`workspace_id = ${workspaceId} and connection_id = ${connectionId}
    and address = ${address}`;
  const { rows } = await sql`
    select from mailboxes where ${own} and checked_at is not null
      and checked_at > all(select refused_at from refused_logins where ${own})`.execute(db);
  return rows.length > 0;
}

export async function saveRefusal(
  db: Db,
  login: Login,
  refusal: Pick<Refusal, 'detail' | 'holdsConnection'>,
): Promise<void> {
  await db
    .insertInto('refusedLogins')
    .values({ ...login, ...refusal })
    .execute();
  await sql`delete from refused_logins where not ${isRemembered}`.execute(db);
}

export async function saveAcceptance(db: Db, login: Login): Promise<void> {
  const { workspaceId, connectionId, address } = login;
  await sql`
    update refused_logins
    set holds_connection = false, holds_login = holds_login and address <> ${address}
    where workspace_id = ${workspaceId} and connection_id = ${connectionId}`.execute(db);
}

/** Lets the connection's resting logins be tried again. Their refusals still count for the server. */
export async function releaseLogins(tx: Db, { workspaceId, id }: ConnectionRef): Promise<void> {
  await sql`
    update refused_logins set holds_connection = false, holds_login = false
    where workspace_id = ${workspaceId} and connection_id = ${id}`.execute(tx);
}
