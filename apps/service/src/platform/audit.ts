import type { AuditAction } from '@mailwarden/contracts';
import type { Db } from './database/database.ts';

/** Who did it, and where. The operator at the command line has no email or address. */
export interface AuditSubject {
  workspaceId: string;
  email: string | null;
  ip: string | null;
}

/**
 * Call it last in the transaction that makes the change: both commit or neither does, and the
 * workspace's audit trail stays locked until then. A change gives `before` and `after` in `details`.
 */
export async function recordEvent(
  tx: Db,
  { workspaceId, email, ip }: AuditSubject,
  action: AuditAction,
  details: Record<string, unknown> = {},
): Promise<void> {
  await tx
    .insertInto('events')
    .values({
      workspaceId,
      occurredAt: new Date(),
      action,
      actor: email,
      ip,
      details: JSON.stringify(details),
    })
    .execute();
}
