import { clusterStates, reporterKinds, verdicts } from '@mailwarden/domain';
import { reportedEmailSearchKeys } from '@mailwarden/validation';
import { z } from 'zod';
import { byId } from '../by-id.ts';
import { logPaging, timestamp } from '../log.ts';
import { logOperations } from '../log-operations.ts';
import { mutation, noInput, query } from '../operation.ts';
import { emailRow } from './emails/log.ts';

const clusterRow = z.object({
  id: z.string().describe('The cluster id.'),
  reportedAt: timestamp.describe('Of its first report.'),
  lastReportedAt: timestamp,
  subject: z.string(),
  from: z.string(),
  emailId: z.string().nullable().describe('The first reported. Null if no logged email matched.'),
  verdict: z.enum(verdicts).nullable(),
  reportCount: z.int(),
  reporters: z.array(z.string()).describe('The first five.'),
  reportedBy: z.array(z.enum(reporterKinds)),
  status: z.enum(clusterStates),
  remediationId: z.string().nullable(),
});
export type ClusterRow = z.infer<typeof clusterRow>;

const report = z.object({
  id: z.string(),
  reporter: z.string(),
  reportedBy: z.enum(reporterKinds),
  reportedAt: timestamp,
  emailId: z.string().nullable(),
});
export type EmailReport = z.infer<typeof report>;

const cluster = clusterRow.extend({
  reports: z.array(report).describe('The first 200.'),
  copies: z.object({ total: z.int(), unreported: z.int(), inInbox: z.int() }),
});
export type ReportCluster = z.infer<typeof cluster>;

const copy = emailRow.extend({ isReported: z.boolean() });
export type ClusterCopy = z.infer<typeof copy>;

const clusterSorts = ['status', 'from', 'subject'] as const;
export type ClusterSort = (typeof clusterSorts)[number];

export const reportedEmailsContract = {
  ...logOperations({
    title: 'the clusters of reported emails',
    path: '/reported-emails',
    permissions: { read: 'reportedEmails.read', export: 'reportedEmails.manage' },
    searchKeys: reportedEmailSearchKeys,
    item: clusterRow,
    sorts: clusterSorts,
  }),
  getSetUp: query({
    summary: 'Read where users send their reports, and for how long reports are kept',
    permission: 'reportedEmails.read',
    path: '/reported-emails/set-up',
    input: noInput,
    output: z.object({ reportMailbox: z.string().nullable(), windowDays: z.int() }),
  }),
  get: query({
    summary: 'Read one cluster, with its reports',
    permission: 'reportedEmails.read',
    path: '/reported-emails/{id}',
    input: byId,
    output: cluster,
    errors: ['NOT_FOUND'],
  }),
  listCopies: query({
    summary: 'List the emails of a cluster, first those that nobody reported',
    permission: 'reportedEmails.read',
    path: '/reported-emails/{id}/copies',
    input: byId.extend(logPaging.pick({ page: true, perPage: true }).shape),
    output: z.object({ items: z.array(copy), total: z.int() }),
    errors: ['NOT_FOUND'],
  }),
  create: mutation({
    summary: 'Report an email from the log',
    permission: 'reportedEmails.manage',
    method: 'POST',
    path: '/emails/{id}/reports',
    input: byId,
    output: clusterRow,
    errors: ['NOT_FOUND'],
  }),
  setStatus: mutation({
    summary: 'Close a cluster without acting on it, or open it again',
    permission: 'reportedEmails.manage',
    method: 'PUT',
    path: '/reported-emails/{id}/status',
    input: byId.extend({ status: z.enum(['open', 'closed']) }),
    output: clusterRow,
    errors: ['NOT_FOUND'],
  }),
};
