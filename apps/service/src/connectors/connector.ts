import type { FolderRole, MailboxFault } from '@mailwarden/contracts';

/** Where a message lies, in enough detail to put it back. It is stored as JSON. */
export interface Placement {
  /** As a mail client shows it. The inbox is `INBOX`. */
  folder: string;
  role: FolderRole;
  isRead: boolean;
  /** In the mail system's own terms: IMAP flags, Maildir letters or Gmail labels. */
  flags: string[];
}

export interface MailboxItem extends Placement {
  /** Names this copy within its mailbox. It may change when the message is moved. */
  key: string;
  arrivedAt: Date;
  size: number;
}

/** Incoming mail that is new or has moved. Its folder is left out where a listing does not tell. */
export type Change = Pick<MailboxItem, 'key'> & Partial<Pick<Placement, 'folder' | 'role'>>;

export interface Changes {
  /** To ask with next time. */
  cursor: string;
  /** Oldest first. It may repeat what is known. Never what was sent, drafted or thrown away. */
  changed: Change[];
  /** Keys that have left the incoming mail. */
  gone: string[];
  /** Says the same by what is left: of the keys that begin with `prefix`, only these. */
  fullListings: { prefix: string; keys: string[] }[];
}

/** A folder that does not exist is created. */
export type Destination =
  | { to: 'inbox' | 'spam' | 'trash' }
  /** Slashes separate levels. A Gmail category is a folder named after it on other systems. */
  | { to: 'folder'; name: string }
  /** With its flags as they were. */
  | { to: 'earlier'; placement: Placement };

/** What is known of a message whose key is lost. */
export interface LookupHint {
  /** In lower case, without its brackets. The sender chose it. Empty when there is none. */
  messageId: string;
  arrivedAt: Date;
}

/**
 * One open mailbox, for one caller at a time. A fault is thrown as a `MailboxError`. A message
 * that has moved or gone is no fault: it is left out of the answer.
 */
export interface Mailbox {
  /** How many messages to work on between two commits. Few, where each takes a while. */
  batchSize: number;
  /**
   * Without a cursor, or with one that has gone stale, it lists all that arrived since `since`,
   * and may list older mail too.
   */
  changes(cursor: string | null, since: Date): Promise<Changes>;
  /** What is under these keys now, in the trash too. */
  look(keys: string[]): Promise<MailboxItem[]>;
  /** The first `length` bytes of each at most, by key. It never marks mail as read. */
  read(items: MailboxItem[], length: number): Promise<Map<string, Buffer>>;
  /** Candidates among the incoming mail and the trash. Only their content tells which is meant. */
  search(hint: LookupHint): Promise<MailboxItem[]>;
  /** Whether moving it there would change nothing. */
  isAt(item: MailboxItem, destination: Destination): boolean;
  /** What each has become, by its former key. Content, time and flags stay as they are. */
  move(items: MailboxItem[], destination: Destination): Promise<Map<string, MailboxItem>>;
  /**
   * Adds a message beside `like`, with its flags, and its time where the system allows. `read`
   * gives these bytes back, apart from line endings. It is never repeated after a failure.
   */
  insert(source: Buffer, like: MailboxItem): Promise<MailboxItem>;
  /** For good, and nothing but these. */
  destroy(items: MailboxItem[]): Promise<void>;
  /** Takes away what a copy has replaced: for good where that is allowed, else to the trash. */
  discard(items: MailboxItem[]): Promise<void>;
  /** What would stop an action although the mailbox can be read. It changes nothing. */
  findLimits(): Promise<MailboxFault[]>;
  /** Never throws. */
  close(): Promise<void>;
}

export interface Watch {
  stop(): Promise<void>;
}

/** One workspace's way into one mail system. */
export interface Connector {
  /** The longest that a mailbox goes unread, whatever `watch` says. */
  pollMs: number;
  /** In lower case. */
  listAddresses(): Promise<string[]>;
  /**
   * `stopping` cuts short a wait for the mail system, with the problem `timeout`. The last `cursor`
   * lets it tell a mailbox that has lost a part from one whose mail was deleted.
   */
  open(address: string, stopping: AbortSignal, cursor?: string | null): Promise<Mailbox>;
  /** Calls back when there may be changes, and mends itself after a fault. It never throws. */
  watch?(address: string, onChange: () => void): Watch;
}
