import { recordEvent, systemIn } from '../../../platform/audit.ts';
import type { Db } from '../../../platform/database/database.ts';
import { deleteInvitationsBy } from '../stores/invitation-store.ts';
import { deleteSessionsIn } from '../stores/session-store.ts';
import { roleFor } from './mapping.ts';
import * as store from './store.ts';

/**
 * Gives each member the role that their directory roles now map to. Call it under `lockMembers`.
 */
export async function applyMapping(tx: Db, workspaceId: string): Promise<void> {
  const mapping = await store.listWorkspaceRoles(tx, workspaceId);
  const changes = (await store.listDirectoryMembers(tx, workspaceId))
    .map(({ userId, email, role, unmapped, directoryRoleIds }) => ({
      userId,
      email,
      before: { role: unmapped ? null : role },
      after: { role: roleFor(directoryRoleIds, mapping) },
    }))
    .filter(({ before, after }) => before.role !== after.role);

  for (const { userId, after } of changes) {
    await store.saveMappedRole(tx, workspaceId, userId, after.role);
    await deleteInvitationsBy(tx, userId, workspaceId);
    if (!after.role) await deleteSessionsIn(tx, workspaceId, userId);
  }
  for (const { email, before, after } of changes) {
    await recordEvent(tx, systemIn(workspaceId), 'roleMapping.roleChanged', {
      email,
      before,
      after,
    });
  }
}
