export const mailboxes = {
  providers: {
    google: 'Google Workspace',
    imap: 'IMAP',
    maildir: 'Maildir',
  },
};
