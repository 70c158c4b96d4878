import type { MailboxFault, ResultReason } from '@mailwarden/contracts';
import type { RemediationAction, RemediationOrigin } from '@mailwarden/validation';
import { type RawBuilder, sql } from 'kysely';
import type { Placement } from '../../../connectors/connector.ts';
import type { Db } from '../../../platform/database/database.ts';
import type { StepStatus } from '../../../platform/database/tables/remediations.ts';
import type { Wanted } from '../../mailboxes/find-copies.ts';
import type { MailboxRef } from '../../mailboxes/mailbox-store.ts';
import { refreshStatuses, stepsWithRemediation } from '../status-store.ts';
import { withTurn } from '../store.ts';

export interface Step extends Wanted {
  id: string;
  emailId: string;
  isAboutLinks: boolean;
  origin: RemediationOrigin;
  action: RemediationAction;
  destination: string | null;
  attempts: number;
  /** Null until it is begun. */
  placements: Placement[] | null;
  keptSource: string | null;
  /** For an undo: where the step that it undoes found the message. */
  earlier: Placement[] | null;
}

const stepsPerBatch = 500;

/** The oldest pending steps of a mailbox, and of each email only the first. Links can wait for the rest. */
export async function listPending(db: Db, { workspaceId, id }: MailboxRef): Promise<Step[]> {
  const { rows } = await sql<Step>`
    select step.id::text, step.email_id, is_about_links, origin, action, destination, step.attempts, step.placements, step.kept_source,
      step.content_hash, step.message_id, step.received_at as arrived_at, undone.placements as earlier
    from ${stepsWithRemediation} left join remediation_steps as undone on undone.id = step.undoes
    where step.workspace_id = ${workspaceId} and step.mailbox_id = ${id} and step.status = 'pending'
    order by is_about_links and step.placements is null, step.id limit ${stepsPerBatch}`.execute(
    db,
  );
  const seen = new Set<string>();
  return rows.filter(({ contentHash }) => !seen.has(contentHash) && seen.add(contentHash));
}

/** Names the ids although a join implies them, or the planner would read every pending step. */
function isPending(workspaceId: string, steps: { id: string }[]): RawBuilder<boolean> {
  return sql`step.id = any(${steps.map(({ id }) => id)}::bigint[])
    and step.workspace_id = ${workspaceId} and step.status is not distinct from 'pending'`;
}

export interface Beginning {
  id: string;
  placements: Placement[];
  keptSource: string | null;
}

/** Answers the ids of those that have not been called off meanwhile. */
export async function saveBeginnings(
  tx: Db,
  workspaceId: string,
  beginnings: Beginning[],
): Promise<Set<string>> {
  const { rows } = await sql<{ id: string }>`
    ${withTurn(workspaceId)}
    update remediation_steps as step set placements = begun.placements, kept_source = begun."keptSource",
      was_read = begun.placements @> '[{"isRead": true}]'
    from turn, json_to_recordset(${JSON.stringify(beginnings)}::text::json)
      as begun (id bigint, placements jsonb, "keptSource" text)
    where step.id = begun.id and ${isPending(workspaceId, beginnings)}
    returning step.id::text`.execute(tx);
  return new Set(rows.map(({ id }) => id));
}

export interface Ending {
  id: string;
  /** One that stays pending has used up an attempt. */
  status: Exclude<StepStatus, 'proposed'>;
  reason?: ResultReason;
  detail?: string;
  wasRead?: boolean;
}

export async function saveEndings(tx: Db, workspaceId: string, endings: Ending[]): Promise<void> {
  const { rows } = await sql<{ emailId: string; undoes: string | null }>`
    ${withTurn(workspaceId)}
    update remediation_steps as step set status = ended.status, reason = ended.reason,
      detail = coalesce(ended.detail, ''), was_read = coalesce(was_read, ended."wasRead"),
      attempts = attempts + 1, finished_at = case when ended.status <> 'pending' then now() end
    from turn, json_to_recordset(${JSON.stringify(endings)}::text::json)
      as ended (id bigint, status text, reason text, detail text, "wasRead" boolean)
    where step.id = ended.id and ${isPending(workspaceId, endings)}
    returning email_id, case when step.status = 'done' then undoes::text end as undoes`.execute(tx);
  const undone = rows.flatMap(({ undoes }) => undoes ?? []);
  if (undone.length > 0) {
    await sql`update remediation_steps set undone_at = now()
      where workspace_id = ${workspaceId} and id = any(${undone}::bigint[])`.execute(tx);
  }
  await refreshStatuses(
    tx,
    workspaceId,
    rows.map(({ emailId }) => emailId),
  );
}

/** Uses up an attempt of each pending step. One that may have taken effect ends as a timeout. */
export async function postponeSteps(
  tx: Db,
  { workspaceId, id }: MailboxRef,
  { problem, detail }: MailboxFault,
  attempts: { manual: number; automatic: number },
): Promise<void> {
  const isSpent = sql`attempts + 1 >= case when origin = 'manual'
    then ${sql.lit(attempts.manual)} else ${sql.lit(attempts.automatic)} end`;
  const { rows } = await sql<{ emailId: string }>`
    update remediation_steps as step set attempts = attempts + 1, reason = ${problem}, detail = ${detail},
      finished_at = case when ${isSpent} then now() end,
      status = case when not ${isSpent} then 'pending'
        when placements is not null or ${problem === 'timeout'} then 'timeout' else 'failed' end
    from remediations
    where remediations.id = remediation_id and step.workspace_id = ${workspaceId}
      and mailbox_id = ${id} and step.status = 'pending'
    returning email_id`.execute(tx);
  await refreshStatuses(
    tx,
    workspaceId,
    rows.map(({ emailId }) => emailId),
  );
}
