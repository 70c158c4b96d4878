import { linkVerdicts, visitStatuses } from '@mailwarden/domain';
import { clickSearchKeys } from '@mailwarden/validation';
import { z } from 'zod';
import { byId } from '../by-id.ts';
import { timestamp } from '../log.ts';
import { logOperations } from '../log-operations.ts';
import { query } from '../operation.ts';

/** Why a link is not clean. */
export const linkReasons = [
  'indicator',
  'confirmedThreat',
  'threatMail',
  'lookAlike',
  'ipAddress',
  'disguisedHost',
] as const;
export type LinkReason = (typeof linkReasons)[number];

/** The mail that held a link. Its subject and sender are empty once it has left the log. */
export const linkSource = z.object({
  url: z.string(),
  domain: z.string(),
  emailId: z.string().nullable(),
  subject: z.string(),
  from: z.string(),
});
export type LinkSource = z.infer<typeof linkSource>;

const clickRow = linkSource.extend({
  id: z.string(),
  clickedAt: timestamp,
  to: z.string().describe('To whom the link was delivered. They may have passed it on.'),
  verdict: z.enum(linkVerdicts).describe('At the moment of the click.'),
  reason: z.enum(linkReasons).nullable(),
  status: z.enum(visitStatuses),
  isIsolated: z.boolean(),
  ip: z.string().nullable(),
});
export type ClickRow = z.infer<typeof clickRow>;

const clickSorts = ['status', 'verdict', 'to', 'domain'] as const;
export type ClickSort = (typeof clickSorts)[number];

const latestClicks = z.object({
  items: z.array(clickRow).describe('The latest 100.'),
  total: z.int(),
});

export const timeOfClickContract = {
  ...logOperations({
    title: 'the clicks on rewritten links',
    path: '/time-of-click',
    permissions: { read: 'timeOfClick.read', export: 'timeOfClick.export' },
    searchKeys: clickSearchKeys,
    item: clickRow,
    sorts: clickSorts,
  }),
  listForEmail: query({
    summary: 'List who clicked a link of a message, or of its campaign',
    permission: 'timeOfClick.read',
    path: '/emails/{id}/clicks',
    input: byId,
    output: latestClicks,
    errors: ['NOT_FOUND'],
  }),
  listForRemediation: query({
    summary: 'List who clicked a link of the messages of a remediation',
    permission: 'timeOfClick.read',
    path: '/remediations/{id}/clicks',
    input: byId,
    output: latestClicks,
    errors: ['NOT_FOUND'],
  }),
};
