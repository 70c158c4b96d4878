import type { ResultReason } from '@mailwarden/contracts';
import type { RemediationAction } from '@mailwarden/domain';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import { actionsWithRemediation } from '../status-store.ts';
import type { TouchedCopy } from '../tables.ts';

/** A move that was begun and that neither an undo nor the reader is known to have reversed. */
export interface StandingMove {
  id: string;
  emailId: string;
  action: RemediationAction;
  destination: string | null;
  placements: TouchedCopy[];
  /** False if the move was cut off, and may have been left half done. */
  isDone: boolean;
  /** Its undo was asked for, and gave way to a later move. */
  isUndoDeferred: boolean;
}

const hasUndoSkippedAs = (reasons: ResultReason[]): RawBuilder<boolean> => sql`(
  message_action.is_being_undone and exists (
    select from message_actions as undo where undo.email_id = message_action.email_id
      and undo.undoes = message_action.id and undo.reason = any(${reasons})))`;

/** The standing moves of these emails, latest first. */
export async function listStandingMoves(
  db: Db,
  workspaceId: string,
  emailIds: string[],
): Promise<StandingMove[]> {
  const { rows } = await sql<StandingMove>`
    select message_action.id::text, email_id, action, destination, placements,
      message_action.status = 'done' as is_done,
      ${hasUndoSkippedAs(['overruled'])} as is_undo_deferred
    from ${actionsWithRemediation}
    where message_action.workspace_id = ${workspaceId} and email_id = any(${emailIds})
      and action in ('move', 'moveToInbox', 'moveToSpam', 'moveToTrash')
      and placements is not null and undone_at is null and not ${hasUndoSkippedAs(['movedSince', 'gone'])}
    order by message_action.id desc`.execute(db);
  return rows;
}
