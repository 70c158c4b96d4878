/** A message as a listing shows it. */
export interface MailboxItem {
  /** Names this copy within its mailbox. It may change when the message is moved. */
  key: string;
  folder: string;
  arrivedAt: Date;
  size: number;
  /**
   * Its first `length` bytes at most. Null when the message has moved or gone since the listing.
   * It never marks mail as read.
   */
  read(length: number): Promise<Buffer | null>;
}

export interface Mailbox {
  /** In lower case. */
  address: string;
  /** Cheap, and different after any change. Null when that cannot be told yet. */
  revision(): Promise<string | null>;
  /** Incoming mail only: never what was sent, drafted or thrown away. */
  list(): Promise<MailboxItem[]>;
  /** One listed message, wherever among the incoming mail it is now. Null when it has gone. */
  find(key: string): Promise<MailboxItem | null>;
}

/** One kind of mail system. */
export interface Connector {
  mailboxes(workspaceId: string): Promise<Mailbox[]>;
}
