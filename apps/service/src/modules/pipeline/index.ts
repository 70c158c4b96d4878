export { composePipeline } from './compose.ts';
export { sweepImports } from './import/store.ts';
export { MailboxReader } from './mailbox/reader.ts';
export type * from './tables.ts';
