import type { Db } from './database/database.ts';

type AuditAction =
  | 'session.signedIn'
  | 'session.signInFailed'
  | 'session.signedOut'
  | 'session.accountCreated'
  | 'session.passwordReset'
  | 'workspaces.entered'
  | 'emails.imported';

/** Who did it, and where. The operator at the command line has no email or address. */
export interface AuditSubject {
  workspaceId: string;
  email: string | null;
  ip: string | null;
}

/** Call it with the transaction that makes the change, so that both commit or neither does. */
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
