import type { AuditAction } from '@mailwarden/contracts';
import { foldText } from '@mailwarden/validation';
import { sql } from 'kysely';
import type { Db } from './database/database.ts';
import { advanceClock } from './logs/clock.ts';
import { foldList } from './logs/searchable.ts';

/** Who did it, and where. The operator at the command line has no email or address. */
export interface AuditSubject {
  workspaceId: string;
  email: string | null;
  ip: string | null;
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
 * workspace's audit trail stays locked until then. A change gives `before` and `after` in `details`.
 */
export async function recordEvent(
  tx: Db,
  { workspaceId, email, ip }: AuditSubject,
  action: AuditAction,
  details: Record<string, unknown> = {},
): Promise<void> {
  const json = JSON.stringify(details, toStorable);
  await tx
    .with('clock', () => sql<{ position: number }>`(${advanceClock(workspaceId, 'events', 1)})`)
    .insertInto('events')
    .values({
      workspaceId,
      position: sql`(select position from clock)`,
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
