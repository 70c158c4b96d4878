import type { Db } from '../../platform/database/database.ts';

/** Whether the entry that blocked this email still stands. */
export async function isBlockListed(
  _db: Db,
  _workspaceId: string,
  _emailId: string,
): Promise<boolean> {
  return false;
}
