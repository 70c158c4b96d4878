import type { Db } from '../../../platform/database/database.ts';
import { findDecision } from './find-decision.ts';

/** Whether the entry that blocked this email is still in force. */
export async function isBlockListed(
  db: Db,
  workspaceId: string,
  emailId: string,
): Promise<boolean> {
  const entry = (await findDecision(db, workspaceId, emailId))?.entry;
  return entry?.list === 'block' && entry.stillStands;
}
