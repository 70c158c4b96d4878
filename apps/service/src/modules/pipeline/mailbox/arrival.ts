import type { Db } from '../../../platform/database/database.ts';
import type { RecordedEmail } from '../../messages/index.ts';
import type { Traces } from '../judge.ts';
import type { JudgedArrival } from '../record-arrivals.ts';

export interface MailboxArrival extends JudgedArrival, Traces {
  found: NonNullable<JudgedArrival['found']>;
  /** It came while the mailbox was watched, and so is no backfill. */
  isNew: boolean;
}

/** What follows from the arrivals that were added to the log. It commits with them. */
export type FollowUp = (tx: Db, added: Map<MailboxArrival, RecordedEmail>) => Promise<void>;
