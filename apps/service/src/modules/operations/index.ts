export type { RestoreOptions } from './backup/restore.ts';
export { backUpSite, restoreSite } from './backup/site.ts';
export { countVerdicts, watchDatabase } from './monitoring/service.ts';
export { scheduleRetention } from './retention/service.ts';
export { provideSampleWorkspace } from './sample-workspace/service.ts';
export type * from './tables.ts';
