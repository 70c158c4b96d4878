import type { Analysis } from '@mailwarden/analysis';
import type { FolderRole, MailboxFault } from '@mailwarden/contracts';
import type { Db } from '../../platform/database/database.ts';
import type { RecordedEmail } from '../messages/index.ts';
import type { QueuedItem } from './item-store.ts';
import type { MailboxRef } from './mailbox-store.ts';
import type { OpenMailbox } from './read-items.ts';

// What the modules after this one do to an open mailbox. They are handed in by `compose.ts`.

/** The actions that wait to be carried out on a mailbox's messages. */
export interface PendingActions {
  /**
   * Carries out one batch, and says whether there was any. An action that was interrupted is
   * resumed only when `mayResume`, since that needs to know what the mailbox holds now.
   */
  run(opened: OpenMailbox, mayResume: boolean): Promise<boolean>;
  /** Uses up one attempt of each, since the mailbox could not be reached. */
  postpone(mailbox: MailboxRef, fault: MailboxFault): Promise<void>;
  /** Keeps a workspace's actions as they are until the commit. Call it before locking a mailbox. */
  lock(tx: Db, workspaceId: string): Promise<void>;
  /** Fails the actions whose mailbox has no connection. Call it after `lock`. */
  failDisconnected(tx: Db, workspaceId: string): Promise<void>;
}

/** Logs the queued messages of one open mailbox, a round at a time. */
export interface QueueReader {
  listNext(): Promise<QueuedItem[]>;
  take(queued: QueuedItem[]): Promise<void>;
  /** Why a message could not be read. It stays queued, and holds up no other. */
  readonly failure: unknown;
}

/** A message that has just been logged from a mailbox. */
export interface LoggedArrival {
  email: RecordedEmail;
  analysis: Analysis;
  /** The kind of folder in which it was found. */
  role: FolderRole;
  /** It came while the mailbox was watched, and so is no backfill. */
  isNew: boolean;
}
