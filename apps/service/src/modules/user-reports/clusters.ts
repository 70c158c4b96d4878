import type { ReportClusters } from '../remediation/index.ts';
import { copiesOf, findCluster, saveClusterStatus } from './store.ts';

export const reportClusters: ReportClusters = {
  async findEmails(db, workspaceId, clusterId) {
    const cluster = await findCluster(db, workspaceId, clusterId);
    return cluster && { ids: copiesOf(workspaceId, cluster) };
  },
  noteRemediation: (tx, workspaceId, id, remediationId) =>
    saveClusterStatus(tx, workspaceId, id, 'open', remediationId),
};
