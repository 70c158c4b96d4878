/** The largest single message that is read, in bytes. */
export const maxMessageBytes = 64 * 1024 ** 2;

/** The largest file that one import accepts, in bytes. */
export const maxImportBytes = 16 * 1024 ** 3;

/** Why a file, or one message in it, could not be read. */
export const mailProblems = [
  'EMPTY_FILE',
  'NOT_MAIL',
  'ARCHIVE_FILE',
  'OUTLOOK_STORE',
  'MESSAGE_TOO_LARGE',
  'MESSAGE_MALFORMED',
  'MESSAGE_TOO_COMPLEX',
] as const;
export type MailProblem = (typeof mailProblems)[number];
