import type { AuditAction } from '@mailwarden/contracts';
import { foldText } from '@mailwarden/validation';
import type { Db } from './database/database.ts';
import { nextPosition, withNextPosition } from './logs/clock.ts';
import { foldList } from './logs/searchable.ts';

/** Who caused an audit event, from which address, and in which workspace. */
export interface AuditSubject {
  workspaceId: string;
  email: string | null;
  ip: string | null;
}

/** The audit subject for what the service does by itself, or the operator at the command line. */
export function systemIn(workspaceId: string): AuditSubject {
  return { workspaceId, email: null, ip: null };
}

/** PostgreSQL refuses NUL and half a surrogate pair, and details repeat what users typed. */
function toStorable(_name: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/[\0\p{Cs}]/gu, '\ufffd') : value;
}

function valuesIn(details: unknown): string[] {
  if (details === null) return [];
  return typeof details === 'object' ? Object.values(details).flatMap(valuesIn) : [String(details)];
}

/**
 * Call it last in the transaction that makes the change: both commit or neither does, and the
 * workspace's audit trail stays locked until then. A change gives `before` and `after` in
 * `details`.
 */
export async function recordEvent(
  tx: Db,
  { workspaceId, email, ip }: AuditSubject,
  action: AuditAction,
  details: Record<string, unknown> = {},
): Promise<void> {
  const json = JSON.stringify(details, toStorable);
  await withNextPosition(tx, workspaceId, 'events')
    .insertInto('events')
    .values({
      workspaceId,
      position: nextPosition,
      occurredAt: new Date(),
      action,
      actor: email,
      ip,
      details: json,
      foldedActor: foldText(email ?? ''),
      foldedDetails: foldList(valuesIn(JSON.parse(json))),
    })
    .execute();
}
