export const corrections = {
  open: 'Correct the verdict',
  verdict: 'Verdict',
  fraudType: 'Type of fraud',
  otherFraud: 'Other',
  spamLevel: 'Spam level',
  lowPriorityClass: 'Class',
  original: 'original verdict',
  effect: 'Similar mail, in the log and to come, will be judged the same way.',
  movesNothing: 'This email is not moved.',
  pullsCopies:
    'Delivered copies get this verdict too. Where its policy has auto-remediation on, they are pulled from their mailboxes, as is this email. In monitoring mode that is only proposed.',
  confirm: 'Confirm the threat',
  confirmed: 'Threat confirmed',
  save: 'Save',
  saved: 'Verdict corrected',
  withdrawn: 'Original verdict restored',
  note: '{{actor}} corrected the verdict on {{time}}. The reasons below explain the original one, “{{original}}”.',
  notLearned: 'The email could no longer be read, so similar mail is not affected.',
  notFullyScanned: 'Not fully scanned',
  findUnscanned: 'Find all such emails',
  notFullyScannedText:
    'Part of this email could not be checked, so it may hold a threat that the verdict does not show.',
};
