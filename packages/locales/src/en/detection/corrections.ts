export const corrections = {
  open: 'Correct the verdict',
  verdict: 'Verdict',
  fraudType: 'Type of fraud',
  otherFraud: 'Other',
  spamLevel: 'Spam level',
  lowPriorityClass: 'Class',
  original: 'original verdict',
  effect: 'Similar mail that arrives later will be judged the same way. This email is not moved.',
  save: 'Save',
  saved: 'Verdict corrected',
  withdrawn: 'Original verdict restored',
  note: '{{actor}} corrected the verdict on {{time}}. The reasons below explain the original one, “{{original}}”.',
  notLearned: 'The email could no longer be read, so later mail is not affected.',
  notFullyScanned: 'Not fully scanned',
  notFullyScannedText:
    'Part of this email could not be checked, so it may hold a threat that the verdict does not show.',
};
