import { linkReportStatuses } from '@mailwarden/domain';
import { linkReportSearchKeys } from '@mailwarden/validation';
import { z } from 'zod';
import { byId } from '../by-id.ts';
import { timestamp } from '../log.ts';
import { logOperations } from '../log-operations.ts';
import { mutation, noInput, query } from '../operation.ts';
import { linkSource } from './time-of-click.ts';

const linkReportRow = linkSource.extend({
  id: z.string(),
  reportedAt: timestamp,
  reporter: z.string(),
  status: z.enum(linkReportStatuses),
  judgedBy: z.string().nullable(),
});
export type LinkReportRow = z.infer<typeof linkReportRow>;

const linkReportSorts = ['status', 'reporter', 'domain'] as const;
export type LinkReportSort = (typeof linkReportSorts)[number];

export const remoteIsolationContract = {
  ...logOperations({
    title: 'the reported links',
    path: '/remote-isolation',
    permissions: { read: 'remoteIsolation.read', export: 'remoteIsolation.manage' },
    searchKeys: linkReportSearchKeys,
    item: linkReportRow,
    sorts: linkReportSorts,
  }),
  getSetUp: query({
    summary: 'Read whether links are rewritten, and whether an isolation product is set',
    permission: 'remoteIsolation.read',
    path: '/remote-isolation/set-up',
    input: noInput,
    output: z.object({ isRewriting: z.boolean(), hasProvider: z.boolean() }),
  }),
  judge: mutation({
    summary: 'Mark a reported link, in all its reports. A malicious one becomes an indicator',
    permission: 'remoteIsolation.manage',
    method: 'PUT',
    path: '/remote-isolation/{id}/status',
    input: byId.extend({ status: z.enum(['malicious', 'safe']) }),
    output: linkReportRow,
    errors: ['NOT_FOUND', 'LINK_TOO_BROAD', 'LINK_STILL_BLOCKED'],
  }),
};
