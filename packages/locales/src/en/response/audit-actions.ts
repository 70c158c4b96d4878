export const auditActions = {
  mailboxes: {
    connected: 'Mail system connected',
    changed: 'Mail connection changed',
    disconnected: 'Mail system disconnected',
    backfillStarted: 'Backfill started',
    reportMailboxChanged: 'Report mailbox changed',
  },
  remediations: {
    started: 'Remediation started',
    proposed: 'Remediation proposed',
    approved: 'Remediation approved',
    dismissed: 'Remediation dismissed',
    withdrawn: 'Remediation withdrawn',
    retried: 'Remediation retried',
    undone: 'Remediation undone',
    exported: 'Remediations exported',
  },
  reportedEmails: {
    reported: 'Email reported',
    closed: 'Report closed',
    reopened: 'Report reopened',
    exported: 'Reported emails exported',
  },
};
