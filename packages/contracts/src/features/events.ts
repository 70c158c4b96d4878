import { eventSearchKeys } from '@mailwarden/validation';
import { z } from 'zod';
import { timestamp } from '../log.ts';
import { logOperations } from '../log-operations.ts';

export const auditEvent = z.object({
  id: z.string(),
  occurredAt: timestamp,
  action: z.string().describe('The feature and what happened, such as session.signedIn.'),
  actor: z.string().nullable().describe('Null for the service itself, and for its command line.'),
  ip: z.string().nullable(),
  details: z.record(z.string(), z.unknown()).describe('A change has `before` and `after`.'),
});
export type AuditEvent = z.infer<typeof auditEvent>;

const eventSorts = ['action', 'actor'] as const;
export type EventSort = (typeof eventSorts)[number];

export const eventsContract = logOperations({
  title: 'the audit trail',
  path: '/events',
  permissions: { read: 'events.read', export: 'events.export' },
  searchKeys: eventSearchKeys,
  item: auditEvent,
  sorts: eventSorts,
});
