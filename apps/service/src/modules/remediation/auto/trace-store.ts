import { type ConfirmedThreat, isCopy, type Judgement } from '@mailwarden/analysis';
import { type Indicator, isThreat, maxRemediationSize } from '@mailwarden/validation';
import { chunk } from 'es-toolkit/array';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import { campaignOf } from '../../messages/index.ts';
import type { Traces } from '../../pipeline/index.ts';

const marksOf = (traces: RawBuilder<unknown>): RawBuilder<unknown> =>
  sql`array(select observable_hash(trace) from json_array_elements_text(${traces}) as trace)`;

export async function insertTraces(
  tx: Db,
  workspaceId: string,
  emails: (Traces & { id: string })[],
): Promise<void> {
  if (emails.length === 0) return;
  const rows = emails.map(({ id, traces, sketch }) => ({
    id,
    sketch,
    traces: traces.filter((trace) => !/[\0\p{Cs}]/u.test(trace)),
  }));
  await sql`
    insert into email_traces (email_id, workspace_id, marks, sketch)
    select id, ${workspaceId}, ${marksOf(sql`traces`)}, sketch
    from json_to_recordset(${JSON.stringify(rows)}::text::json) as email (id uuid, traces json, sketch jsonb)`.execute(
    tx,
  );
}

const valuesPerSearch = 500;

/** The delivered mail that shows any of these values. */
export async function listTraced(db: Db, workspaceId: string, values: string[]): Promise<string[]> {
  const ids = new Set<string>();
  for (const batch of chunk(values, valuesPerSearch)) {
    const some = JSON.stringify(batch);
    const { rows } = await sql<{ emailId: string }>`
      select email_id from email_traces
      where workspace_id = ${workspaceId} and marks && ${marksOf(sql`${some}::text::json`)}`.execute(
      db,
    );
    for (const { emailId } of rows) ids.add(emailId);
  }
  return [...ids];
}

interface Candidate extends ConfirmedThreat {
  id: string;
  contentHash: string;
  sketch: number[] | null;
}

/**
 * Ties the copies of an email to it while it is a threat, and unties them when it is none.
 * Answers those that are its copies now, and those that were.
 */
export async function tieCopies(
  tx: Db,
  workspaceId: string,
  emailId: string,
): Promise<{ copies: string[]; former: string[] }> {
  const { rows: campaign } = await sql<Candidate>`
    select id, content_hash, sketch, verdict, fraud_type, spam_level, low_priority_class, from_address as sender_address
    from emails left join email_traces on email_id = id
    where id in (${campaignOf(workspaceId, emailId)}) order by id <> ${emailId} limit ${maxRemediationSize}`.execute(
    tx,
  );
  const [own] = campaign;
  if (!own) return { copies: [], former: [] };
  const { id: _, contentHash, sketch, ...threat } = own;
  const { rows: former } = await sql<{ emailId: string }>`
    update email_traces set confirmed_by = null, confirmed_as = null
    where workspace_id = ${workspaceId} and confirmed_by = ${contentHash} returning email_id`.execute(
    tx,
  );

  const isOwnCopy = (other: Candidate): boolean =>
    other.contentHash === contentHash ||
    (sketch !== null && other.sketch !== null && isCopy(sketch, other.sketch));
  const copies = isThreat(own.verdict) ? campaign.filter(isOwnCopy) : [];
  const others = copies.filter((copy) => copy.contentHash !== contentHash).map(({ id }) => id);
  await sql`
    update email_traces set confirmed_by = ${contentHash}, confirmed_as = ${JSON.stringify(threat)}::text::jsonb
    where workspace_id = ${workspaceId} and email_id = any(${others})`.execute(tx);
  return { copies: copies.map(({ id }) => id), former: former.map((row) => row.emailId) };
}

export interface Case {
  id: string;
  present: Judgement;
  /** What the analysis concluded on arrival. */
  first: Judgement;
  indicators: Indicator[];
  confirmedAs: ConfirmedThreat | null;
}

/** A verdict that a person has set is left out: it outranks any other. */
export async function listCases(db: Db, workspaceId: string, ids: string[]): Promise<Case[]> {
  const present = sql`jsonb_build_object('verdict', verdict, 'fraudType', fraud_type,
    'spamLevel', spam_level, 'lowPriorityClass', low_priority_class, 'reasons', findings -> 'reasons')`;
  const { rows } = await sql<Case>`
    select id, ${present} as present, coalesce(overruled, ${present}) as first, confirmed_as, (
      select coalesce(json_agg(found), '[]') from (
        select distinct on (kind) kind, value from indicators
        where indicators.workspace_id = ${workspaceId} and observable_hash(value) = any(marks) order by kind, value
      ) as found) as indicators
    from emails join email_traces on email_traces.email_id = id join email_findings on email_findings.email_id = id
    where emails.workspace_id = ${workspaceId} and id = any(${ids}) and not exists (
      select from corrections
      where corrections.workspace_id = ${workspaceId} and corrections.content_hash = emails.content_hash)`.execute(
    db,
  );
  return rows;
}

/** Under `lockMailLog`. The first judgement is kept, so that a later one can be taken back. */
export async function saveJudgements(
  tx: Db,
  workspaceId: string,
  changes: { id: string; first: Judgement; next: Judgement }[],
): Promise<void> {
  if (changes.length === 0) return;
  await sql`
    with change as (
      select * from json_to_recordset(${JSON.stringify(changes)}::text::json) as change (id uuid, first jsonb, next jsonb)
    ), traces as (
      update email_traces set overruled = first from change where email_id = change.id
    ), findings as (
      update email_findings set findings = jsonb_set(findings, '{reasons}', next -> 'reasons')
      from change where email_id = change.id
    )
    update emails set verdict = (next ->> 'verdict')::verdict, fraud_type = next ->> 'fraudType',
      spam_level = next ->> 'spamLevel', low_priority_class = next ->> 'lowPriorityClass'
    from change where workspace_id = ${workspaceId} and emails.id = change.id
      and emails.id = any(${changes.map(({ id }) => id)})`.execute(tx);
}
