import type { mailboxes as english } from '../../en/mailboxes/mailboxes.ts';
import type { Translation } from '../../translation.ts';

export const mailboxes: Translation<typeof english> = {
  providers: {
    google: 'Google Workspace',
    imap: 'IMAP',
    maildir: 'Maildir',
  },
};
