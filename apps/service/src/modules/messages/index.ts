export { isLetIn } from './admission-store.ts';
export { campaignOf } from './campaign-store.ts';
export {
  findImportedHashes,
  findLoggedHashes,
  insertEmails,
  lockMailLog,
  type NewEmail,
  type RecordedEmail,
} from './email-store.ts';
export { type Arrival, toLogRow } from './log-row.ts';
export { liesIn, mailLog, ofPull, pullCause } from './log-store.ts';
export { packSource, readSources, saveSources } from './source-store.ts';
export type * from './tables.ts';
