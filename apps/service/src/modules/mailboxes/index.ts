export { createConnectors } from './connections/connectors.ts';
export { passwordsPurpose } from './connections/passwords.ts';
export { createConnections } from './connections/service.ts';
export { createDiscovery } from './discovery.ts';
export { type Copies, findCopies, searchCopies, type Wanted } from './find-copies.ts';
export { health, lagSeconds } from './health/store.ts';
export {
  forgetItems,
  type KnownItem,
  listQueued,
  type QueuedItem,
  saveItems,
  saveReplacement,
} from './item-store.ts';
export { oldestLogged } from './list-changes.ts';
export {
  findMailbox,
  type MailboxRef,
  type StoredMailbox,
  wakeMailboxes,
} from './mailbox-store.ts';
export { createSources, type OpenedEmail, type Sources } from './message-sources.ts';
export { findStoredEmail, listPlaces } from './place-store.ts';
export { inBatches, type OpenMailbox, type ReadItem, readItems } from './read-items.ts';
export { mailboxesRoutes } from './routes.ts';
export { createScheduler } from './scheduler.ts';
export { type PendingActions, syncMailbox } from './sync-run.ts';
export type * from './tables.ts';
export { createWakeUps } from './wake-up.ts';
export { createWatchers } from './watchers.ts';
