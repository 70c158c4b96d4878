/** What can be done to a message in its mailbox. */
export const mailActions = [
  'noAction',
  'move',
  'moveToInbox',
  'moveToSpam',
  'moveToTrash',
  'hardDelete',
  'stripAttachment',
] as const;
export type MailAction = (typeof mailActions)[number];

/** Where the removal of one message stands. */
export const remediationStatuses = [
  'notRemediated',
  'pending',
  'autoRemediated',
  'manuallyRemediated',
  'skipped',
  'failed',
  'timeout',
] as const;
export type RemediationStatus = (typeof remediationStatuses)[number];
