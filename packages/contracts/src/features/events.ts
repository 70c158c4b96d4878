import { z } from 'zod';
import { logInput, logPage, searchErrors, timestamp } from '../log.ts';
import { query } from '../operation.ts';

const event = z.object({
  id: z.string(),
  occurredAt: timestamp,
  action: z.string().describe('The feature and what happened, such as session.signedIn.'),
  actor: z.string().nullable().describe('Null for the operator, at the command line.'),
  ip: z.string().nullable(),
  details: z.record(z.string(), z.unknown()),
});
export type AuditEvent = z.infer<typeof event>;

export const eventsContract = {
  list: query({
    summary: 'Search the audit trail',
    permission: 'events.read',
    path: '/events',
    input: logInput,
    output: logPage(event),
    errors: searchErrors,
  }),
};
