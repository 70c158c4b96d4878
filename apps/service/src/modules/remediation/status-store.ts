import type { RemediationStatus } from '@mailwarden/validation';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/database.ts';

/** Of a `step` and its row of `remediations`. Outcome and origin are stored apart, and meet here. */
export const stepStatus = sql<RemediationStatus>`case
  when step.status = 'proposed' then 'notRemediated'
  when step.status <> 'done' then step.status
  when remediations.origin = 'manual' then 'manuallyRemediated'
  when remediations.origin = 'auto' then 'autoRemediated'
  else 'remediated' end`;

export const stepsWithRemediation = sql`
  remediation_steps as step join remediations on remediations.id = step.remediation_id`;

/**
 * An email's status is that of its latest step that came to something. Mail that was put back is
 * not remediated. Call it under `lockRemediations`, after any change to the steps of these emails.
 */
export async function refreshStatuses(
  tx: Db,
  workspaceId: string,
  emailIds: string[],
): Promise<void> {
  if (emailIds.length === 0) return;
  await sql`
    insert into email_remediations as own (email_id, workspace_id, status)
    select distinct on (step.email_id) step.email_id, step.workspace_id, case
      when step.status = 'done' and remediations.action in ('undo', 'moveToInbox') then 'notRemediated'
      else ${stepStatus} end
    from ${stepsWithRemediation}
    where step.workspace_id = ${workspaceId} and step.email_id = any(${emailIds})
      and step.status <> 'proposed' and not is_about_links
      and (select true from emails where emails.id = step.email_id)
    order by step.email_id, step.status <> 'pending', step.status = 'skipped', step.id desc
    on conflict (email_id) do update set status = excluded.status where own.status <> excluded.status`.execute(
    tx,
  );
}
