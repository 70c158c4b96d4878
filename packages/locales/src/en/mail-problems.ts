import type { MailProblem } from '@mailwarden/domain';

export const mailProblems = {
  EMPTY_FILE: 'The file is empty.',
  NOT_MAIL: 'This is not an email. Use an .eml, mbox or Outlook .msg file.',
  ARCHIVE_FILE: 'This is a compressed archive. Unpack it and use the mail files inside.',
  OUTLOOK_STORE:
    'This is an Outlook data file (.pst or .ost). Save its messages as .msg or mbox first.',
  MESSAGE_TOO_LARGE: 'The message is larger than 64 MB.',
  MESSAGE_MALFORMED: 'The message is damaged and cannot be read.',
  MESSAGE_TOO_COMPLEX: 'The message is too complex to read within the limits.',
  MESSAGE_FAILED:
    'It failed to be logged several times and was set aside. The service’s log has the cause.',
  FILE_NOT_FOUND: 'There is no such file or folder.',
  FILE_UNREADABLE: 'The file cannot be opened.',
} satisfies Record<MailProblem | 'MESSAGE_FAILED' | `FILE_${string}`, string>;
