import type { ErrorCode } from '@mailwarden/contracts';
import type { MailProblem } from '@mailwarden/validation';

export const errors = {
  INVALID_INPUT: 'The request is not valid.',
  INVALID_CREDENTIALS: 'The email address or the password is wrong.',
  SEARCH_DUPLICATE_CRITERIA: 'Research on 2 similar criteria is not authorised',
  SEARCH_UNKNOWN_CRITERIA: 'Criteria is unknown',
  SEARCH_INVALID_VALUE: 'The value does not match the criteria',
  SEARCH_SYNTAX: 'The syntax is wrong',
  SEARCH_TOO_LONG: 'A search takes at most 2,000 characters and 50 terms',
  FILE_MISSING: 'No file was received.',
  UPLOAD_INTERRUPTED: 'The upload stopped early. Import the file again to add the rest.',
  UNAUTHENTICATED: 'Your session has ended. Sign in again.',
  FEATURE_DISABLED: 'This feature is switched off.',
  ROLE_FORBIDDEN: 'Your role does not allow this.',
  ADD_ON_REQUIRED: 'This needs an add-on that the workspace does not have.',
  CROSS_ORIGIN: 'The request was refused because it came from another address than the console’s.',
  NOT_FOUND: 'This does not exist in this workspace.',
  WORKSPACE_MISMATCH: 'You switched workspace in another tab.',
  REQUEST_TOO_LARGE: 'This is too large to send.',
  TOO_MANY_ATTEMPTS: 'Too many failed sign-ins. Try again in 15 minutes.',
  INTERNAL: 'The server met an unexpected fault.',
  UPSTREAM_UNSUPPORTED: 'The upstream service does not offer this.',
  UPSTREAM_UNAVAILABLE: 'The email-security service cannot be reached.',
  UPSTREAM_INVALID: 'The email-security service gave an answer that cannot be read.',
  UPSTREAM_TIMEOUT: 'The email-security service did not answer in time.',
  NETWORK: 'The server cannot be reached. Check your connection.',
} satisfies Record<Exclude<ErrorCode, MailProblem> | 'NETWORK', string>;
