import { verdicts } from '@mailwarden/validation';
import { z } from 'zod';
import type { Permission } from '../access.ts';
import { timestamp } from '../log.ts';
import { query } from '../operation.ts';
import { logSearch, report, reportWindow } from './reports/report.ts';

const concern = z.object({
  name: z.enum([
    'threatsInInbox',
    'openReports',
    'proposedRemediations',
    'failedRemediations',
    'unhealthyMailboxes',
  ]),
  count: z.int(),
  search: logSearch,
});
export type Concern = z.output<typeof concern>;

/** A concern is left out for a caller who could not open the page behind it. */
export const concernPermissions: Record<Concern['name'], Permission> = {
  threatsInInbox: 'emails.read',
  openReports: 'reportedEmails.read',
  proposedRemediations: 'remediations.read',
  failedRemediations: 'remediations.read',
  unhealthyMailboxes: 'mailboxes.manage',
};

const campaign = z.object({
  subject: z.string(),
  verdict: z.enum(verdicts).describe('The worst among its emails.'),
  count: z.int(),
  recipients: z.int(),
  lastAt: timestamp,
  search: logSearch,
});
export type Campaign = z.output<typeof campaign>;

const dashboard = report.extend({
  setUp: z.object({
    hasMail: z.boolean(),
    hasDomains: z.boolean(),
    hasMailboxes: z.boolean(),
    isProtecting: z.boolean(),
    hasColleagues: z.boolean(),
  }),
  attention: z.array(concern).describe('Over the last 90 days, whatever the window.'),
  campaigns: z.array(campaign),
});
export type Dashboard = z.output<typeof dashboard>;

export const dashboardContract = {
  get: query({
    summary:
      'Read what needs attention, and the volume, threats, targets and campaigns of a period',
    permission: 'dashboard.read',
    path: '/dashboard',
    input: reportWindow,
    output: dashboard,
  }),
};
