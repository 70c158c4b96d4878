export { reportClusters } from './clusters.ts';
export { composeUserReports } from './compose.ts';
export { fileUserReports, readUserReports, type UserReport } from './intake.ts';
export { clusterLog } from './log-store.ts';
export { sweepReports } from './store.ts';
export type * from './tables.ts';
