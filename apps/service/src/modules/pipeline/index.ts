export { createImports, type Imports } from './import/service.ts';
export { createJudges, type Judges, type Traces } from './judge.ts';
export type { FollowUp, MailboxArrival } from './mailbox/arrival.ts';
export { type IngestDependencies, Ingestion } from './mailbox/read-mailbox.ts';
export type * from './tables.ts';
