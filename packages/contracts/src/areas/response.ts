import { maxRemediationSize, undoDays } from '@mailwarden/validation';

/** The errors of mailboxes, remediations and reported emails. */
export const responseErrors = {
  CONFIRMATION_REQUIRED: { status: 400, message: 'A hard delete must be confirmed' },
  PASSWORD_REQUIRED: { status: 400, message: 'This login has no stored password for this server' },
  PRIVATE_ADDRESS_FORBIDDEN: {
    status: 403,
    message: 'Only a vendor administrator may connect to a private address',
  },
  ALREADY_CONNECTED: { status: 409, message: 'This provider or mailbox is connected already' },
  MAILDIR_IS_FIXED: { status: 409, message: 'A Maildir is disconnected by removing its folder' },
  REQUEST_ID_REUSED: { status: 409, message: 'This request id belongs to another request' },
  NOT_PROPOSED: { status: 409, message: 'This remediation is not waiting for a decision' },
  NOTHING_TO_UNDO: {
    status: 409,
    message: `Nothing here can be undone: it is deleted, undone or over ${undoDays} days old`,
  },
  NOTHING_TO_REMEDIATE: { status: 422, message: 'None of these emails is in a mailbox' },
  REMEDIATION_TOO_LARGE: {
    status: 422,
    message: `One remediation takes at most ${maxRemediationSize} messages`,
  },
  MAILBOX_UNAVAILABLE: { status: 502, message: 'The mail system refused, or cannot be reached' },
} as const;

export const responseActions = [
  'mailboxes.connected',
  'mailboxes.changed',
  'mailboxes.disconnected',
  'mailboxes.backfillStarted',
  'mailboxes.reportMailboxChanged',
  'remediations.started',
  'remediations.proposed',
  'remediations.approved',
  'remediations.dismissed',
  'remediations.retried',
  'remediations.undone',
  'remediations.exported',
  'reportedEmails.reported',
  'reportedEmails.closed',
  'reportedEmails.reopened',
  'reportedEmails.exported',
] as const;
