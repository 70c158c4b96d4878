export const mailTerms = {
  actions: {
    noAction: 'No action',
    move: 'Move to a folder',
    moveToInbox: 'Move to inbox',
    moveToSpam: 'Move to spam',
    moveToTrash: 'Move to trash',
    hardDelete: 'Hard delete',
    stripAttachment: 'Strip attachment',
    rewriteLinks: 'Rewrite links',
    restoreLinks: 'Restore links',
  },
  admissions: {
    allowed: 'Allowed',
    restored: 'Restored',
  },
  remediation: {
    notRemediated: 'Not remediated',
    pending: 'Pending',
    remediated: 'Remediated',
    autoRemediated: 'Auto-remediated',
    manuallyRemediated: 'Manually remediated',
    skipped: 'Skipped',
    failed: 'Failed',
    timeout: 'Timeout',
  },
  spamLevels: {
    low: 'Low',
    medium: 'Medium',
    high: 'High',
  },
  lowPriorityClasses: {
    newsletter: 'Newsletter and marketing',
    social: 'Social',
    travel: 'Travel',
  },
};
