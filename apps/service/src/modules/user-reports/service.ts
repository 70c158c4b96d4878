import {
  ApiError,
  type ClusterRow,
  type InputOf,
  type OutputOf,
  type ReportCluster,
  type reportedEmailsContract,
} from '@mailwarden/contracts';
import type { Actor } from '../../platform/actor.ts';
import { recordEvent } from '../../platform/audit.ts';
import { type Db, inTransaction, isUuid } from '../../platform/database/database.ts';
import { findMailbox } from '../mailboxes/index.ts';
import { fileReport } from './file-report.ts';
import { findOriginal } from './match-store.ts';
import * as store from './store.ts';

type Contract = typeof reportedEmailsContract;

export interface ReportedEmails {
  getSetUp(actor: Actor): Promise<OutputOf<Contract['getSetUp']>>;
  get(actor: Actor, id: string): Promise<ReportCluster>;
  listCopies(
    actor: Actor,
    input: InputOf<Contract['listCopies']>,
  ): Promise<OutputOf<Contract['listCopies']>>;
  report(actor: Actor, emailId: string): Promise<ClusterRow>;
  setStatus(actor: Actor, input: InputOf<Contract['setStatus']>): Promise<ClusterRow>;
}

async function find(db: Db, { workspaceId }: Actor, id: string): Promise<ClusterRow> {
  const cluster = await store.findCluster(db, workspaceId, id);
  if (!cluster) throw new ApiError('NOT_FOUND');
  return cluster;
}

export function createReportedEmails({
  db,
  windowDays,
}: {
  db: Db;
  windowDays: number;
}): ReportedEmails {
  return {
    async getSetUp({ workspaceId }) {
      const mailbox = await findMailbox(db, workspaceId, { isReportMailbox: true });
      return { reportMailbox: mailbox?.address ?? null, windowDays };
    },

    async get(actor, id) {
      const cluster = await find(db, actor, id);
      const reports = await store.listReports(db, actor.workspaceId, id);
      return {
        ...cluster,
        reports,
        copies: await store.countCopies(db, actor.workspaceId, cluster),
      };
    },

    async listCopies(actor, { id, ...paging }) {
      const cluster = await find(db, actor, id);
      const { total } = await store.countCopies(db, actor.workspaceId, cluster);
      return { items: await store.listCopies(db, actor.workspaceId, cluster, paging), total };
    },

    report: (actor, emailId) =>
      inTransaction(db, async (tx) => {
        const { workspaceId, email: reporter } = actor;
        await store.lockReports(tx, workspaceId);
        const original = isUuid(emailId) && (await findOriginal(tx, workspaceId, emailId));
        if (!original) throw new ApiError('NOT_FOUND');
        const report = { reporter, reportedBy: 'admin', reportedAt: new Date() } as const;
        const { clusterId, isNew } = await fileReport(tx, workspaceId, report, original);
        const cluster = await find(tx, actor, clusterId);
        const details = { emailId, clusterId, subject: original.subject };
        if (isNew) await recordEvent(tx, actor, 'reportedEmails.reported', details);
        return cluster;
      }),

    setStatus: (actor, { id, status }) =>
      inTransaction(db, async (tx) => {
        await store.lockReports(tx, actor.workspaceId);
        const cluster = await find(tx, actor, id);
        if ((cluster.status === 'closed') === (status === 'closed')) return cluster;
        await store.saveClusterStatus(tx, actor.workspaceId, id, status);
        const action = status === 'closed' ? 'reportedEmails.closed' : 'reportedEmails.reopened';
        await recordEvent(tx, actor, action, { clusterId: id, subject: cluster.subject });
        return find(tx, actor, id);
      }),
  };
}
