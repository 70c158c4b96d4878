import { maxQueryLength, maxQueryTerms } from '@mailwarden/validation';
import { z } from 'zod';
import { detectionErrors } from './areas/detection.ts';
import { developerErrors } from './areas/developers.ts';
import { identityErrors } from './areas/identity.ts';
import { linkErrors } from './areas/links.ts';
import { protectionErrors } from './areas/protection.ts';
import { reportErrors } from './areas/reports.ts';
import { responseErrors } from './areas/response.ts';
import { toolboxErrors } from './areas/toolbox.ts';

/**
 * Every error that an operation can answer. The message is for programmers and logs; the console
 * words the code in the reader's language. 401 means "no valid session" and nothing else.
 */
export const errorCatalogue = {
  INVALID_INPUT: { status: 400, message: 'The request is not valid' },
  INVALID_CREDENTIALS: { status: 400, message: 'The email address or the password is wrong' },
  SEARCH_DUPLICATE_CRITERIA: {
    status: 400,
    message: 'Research on 2 similar criteria is not authorised',
  },
  SEARCH_UNKNOWN_CRITERIA: { status: 400, message: 'Criteria is unknown' },
  SEARCH_INVALID_VALUE: { status: 400, message: 'The value does not match the criteria' },
  SEARCH_SYNTAX: { status: 400, message: 'The syntax is wrong' },
  SEARCH_TOO_LONG: {
    status: 400,
    message: `A search takes at most ${maxQueryLength} characters and ${maxQueryTerms} terms`,
  },
  ONE_FILE_EXPECTED: { status: 400, message: 'Send one file, as multipart/form-data field "file"' },
  UPLOAD_INTERRUPTED: { status: 400, message: 'The upload stopped before the end of the file' },
  UNAUTHENTICATED: { status: 401, message: 'There is no valid session' },
  FEATURE_DISABLED: { status: 403, message: 'This feature is switched off' },
  ROLE_FORBIDDEN: { status: 403, message: 'Your role does not allow this' },
  ADD_ON_REQUIRED: { status: 403, message: 'This needs an add-on that the workspace lacks' },
  CROSS_ORIGIN: { status: 403, message: 'The request came from another site' },
  NOT_FOUND: { status: 404, message: 'Not found' },
  WORKSPACE_MISMATCH: { status: 409, message: 'The session has moved to another workspace' },
  EDIT_CONFLICT: { status: 409, message: 'Someone else has saved this since it was read' },
  TOO_MANY_SAVED_SEARCHES: { status: 409, message: 'No more searches of this log can be saved' },
  EMAIL_BLOCK_LISTED: { status: 409, message: 'The sender of this email is on the block list' },
  EMAIL_DELETED: { status: 410, message: 'This email has been deleted from its mailbox' },
  REQUEST_TOO_LARGE: { status: 413, message: 'The request is too large' },
  MESSAGE_TOO_LARGE: { status: 413, message: 'The message is too large' },
  EMPTY_FILE: { status: 422, message: 'The file is empty' },
  NOT_MAIL: { status: 422, message: 'This is not mail: expected .eml, mbox or Outlook .msg' },
  ARCHIVE_FILE: { status: 422, message: 'This is an archive: unpack it and send the mail in it' },
  OUTLOOK_STORE: { status: 422, message: 'This is an Outlook store: export its mail first' },
  MESSAGE_MALFORMED: { status: 422, message: 'The message is damaged' },
  MESSAGE_TOO_COMPLEX: { status: 422, message: 'The message took too much time or memory to read' },
  TOO_MANY_ATTEMPTS: { status: 429, message: 'Too many failed sign-ins: try again later' },
  RATE_LIMITED: { status: 429, message: 'Too many calls: wait as long as Retry-After says' },
  INTERNAL: { status: 500, message: 'An error has occurred' },
  UPSTREAM_UNSUPPORTED: { status: 501, message: 'The upstream API does not offer this' },
  UPSTREAM_UNAVAILABLE: { status: 502, message: 'The upstream API cannot be reached' },
  UPSTREAM_INVALID: { status: 502, message: 'The upstream API gave an unexpected answer' },
  OVERLOADED: { status: 503, message: 'The server is too busy: try again shortly' },
  DATABASE_UNAVAILABLE: { status: 503, message: 'The database cannot be reached' },
  UPSTREAM_TIMEOUT: { status: 504, message: 'The upstream API did not answer in time' },
  ...identityErrors,
  ...protectionErrors,
  ...detectionErrors,
  ...toolboxErrors,
  ...responseErrors,
  ...linkErrors,
  ...reportErrors,
  ...developerErrors,
} as const satisfies Record<string, { status: number; message: string }>;

export type ErrorCode = keyof typeof errorCatalogue;

export const errorCodeSchema = z.enum(Object.keys(errorCatalogue) as ErrorCode[]);

/** The `error` of an HTTP reply, and the `data.error` of a tRPC one. */
export const errorBodySchema = z.object({
  code: errorCodeSchema,
  message: z.string(),
  /** What exactly was wrong: a field, a flag, a token. Empty when the code says it all. */
  reason: z.string(),
  requestId: z.string(),
});
export type ErrorBody = z.infer<typeof errorBodySchema>;

export interface ApiErrorOptions extends ErrorOptions {
  retryAfterSeconds?: number;
}

export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: ErrorCode;
  readonly status: number;
  readonly reason: string;
  /** Sent as `Retry-After`. */
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ErrorCode, reason = '', options?: ApiErrorOptions) {
    super(errorCatalogue[code].message, options);
    this.code = code;
    this.status = errorCatalogue[code].status;
    this.reason = reason;
    this.retryAfterSeconds = options?.retryAfterSeconds;
  }

  /** Names the fields at fault, never their values. */
  static invalidInput({ issues }: z.ZodError): ApiError {
    const faults = issues.map(({ path, message }) => `${path.join('.') || 'input'}: ${message}`);
    return new ApiError('INVALID_INPUT', faults.slice(0, 5).join('; '));
  }

  /** Anything thrown. An HTTP server's own refusals keep their meaning; the rest is internal. */
  static from(thrown: unknown): ApiError {
    if (thrown instanceof ApiError) return thrown;
    const refusal = httpRefusalSchema.safeParse(thrown);
    if (!refusal.success) return new ApiError('INTERNAL', '', { cause: thrown });
    const { statusCode, message } = refusal.data;
    return new ApiError(refusalCodes[statusCode] ?? 'INVALID_INPUT', message);
  }

  toBody(requestId: string): ErrorBody {
    return { code: this.code, message: this.message, reason: this.reason, requestId };
  }
}

const httpRefusalSchema = z.object({ statusCode: z.int().min(400).max(499), message: z.string() });
const refusalCodes: Record<number, ErrorCode> = { 404: 'NOT_FOUND', 413: 'REQUEST_TOO_LARGE' };
