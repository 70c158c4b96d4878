import { ApiError } from '@mailwarden/contracts';
import type { Language } from '@mailwarden/validation';
import { dayMs, inHours } from '@mailwarden/validation';
import { recordEvent } from '../../../platform/audit.ts';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import { hashToken, newToken } from '../../../platform/tokens.ts';
import { insertSession, noteSignIn } from '../stores/session-store.ts';
import { listWorkspacesOf } from '../stores/workspace-store.ts';

export const sessionLifetimeMs = 7 * dayMs;
export const idleDeadline = (): Date => inHours(12);

export interface ClientInfo {
  ip: string | null;
  language: Language;
}

/**
 * Signs in a user whose identity is proven, and returns the token. The session begins in the first
 * of the `preferred` workspaces that is open to them, or else in any that is.
 */
export function openSession(
  db: Db,
  { id: userId, email }: { id: string; email: string },
  preferred: string[],
  { ip, language }: ClientInfo,
): Promise<string> {
  return inTransaction(db, async (tx) => {
    const open = (await listWorkspacesOf(tx, userId)).map(({ id }) => id);
    const workspaceId = preferred.find((id) => open.includes(id)) ?? open[0];
    if (!workspaceId) throw new ApiError('NO_WORKSPACE');

    const token = newToken();
    const session = { userId, workspaceId, language, expiresAt: idleDeadline() };
    await insertSession(tx, { ...session, tokenHash: hashToken(token) });
    await noteSignIn(tx, workspaceId, userId);
    await recordEvent(tx, { workspaceId, email, ip }, 'session.signedIn');
    return token;
  });
}
