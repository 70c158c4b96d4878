export { createReportIntake } from './intake.ts';
export { clusterLog } from './log-store.ts';
export { reportedEmailsRoutes } from './routes.ts';
export { createReportedEmails } from './service.ts';
export { toClusterSheet } from './sheet.ts';
export { copiesOf, findCluster, saveClusterStatus } from './store.ts';
export type * from './tables.ts';
