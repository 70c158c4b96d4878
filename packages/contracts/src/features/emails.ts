import {
  authenticationResults,
  fraudTypes,
  mailProblems,
  maxImportBytes,
  type ReasonCode,
  reasonParameters,
  reasonTones,
  verdicts,
} from '@mailwarden/validation';
import { z } from 'zod';
import { logInput, logPage, searchErrors, timestamp } from '../log.ts';
import { query, upload } from '../operation.ts';

const byId = z.object({ id: z.string().regex(/^[\w-]{1,100}$/) });

const emailRow = z.object({
  id: z.string(),
  receivedAt: timestamp.describe('The arrival in the mailbox, or the import.'),
  subject: z.string(),
  from: z.string(),
  fromName: z.string(),
  to: z.string().describe('The one recipient that this row is about.'),
  verdict: z.enum(verdicts),
  fraudType: z.enum(fraudTypes).nullable(),
  attachmentCount: z.int(),
});
export type EmailRow = z.infer<typeof emailRow>;

const people = z.array(z.object({ name: z.string(), address: z.string() }));
const result = z.enum(authenticationResults);

const emailFindings = z.object({
  reasons: z.array(
    z.object({
      code: z.enum(Object.keys(reasonParameters) as ReasonCode[]),
      tone: z.enum(reasonTones),
      params: z.record(z.string(), z.string()),
    }),
  ),
  sentAt: timestamp.nullable().describe('The Date header, which the sender chooses.'),
  messageId: z.string().nullable(),
  returnPath: z.string().nullable(),
  clientIp: z.string().nullable(),
  size: z.int(),
  headerTo: people,
  cc: people,
  replyTo: people,
  authentication: z.object({
    spf: result,
    dkim: result,
    dmarc: result,
    checkedBy: z.string().nullable(),
  }),
  links: z.array(z.object({ url: z.string(), text: z.string().nullable() })),
  attachments: z.array(
    z.object({
      filename: z.string().nullable(),
      contentType: z.string(),
      size: z.int(),
      sha256: z.string(),
    }),
  ),
  headers: z.array(z.object({ name: z.string(), value: z.string() })),
});
export type EmailFindings = z.infer<typeof emailFindings>;

const emailDetails = z.object({
  ...emailRow.shape,
  ...emailFindings.shape,
  source: z.enum(['import', 'mailbox']),
});
export type EmailDetails = z.infer<typeof emailDetails>;

const emailImport = z.object({
  id: z.string(),
  filename: z.string(),
  startedAt: timestamp,
  status: z
    .enum(['receiving', 'analysing', 'done', 'interrupted'])
    .describe('An interrupted upload keeps the whole messages that had arrived.'),
  total: z.int().describe('Messages found so far. Each ends as added, duplicate or failed.'),
  added: z.int(),
  duplicates: z.int(),
  failed: z.int(),
  failures: z
    .array(z.object({ position: z.int(), code: z.enum(mailProblems) }))
    .describe('The first 1,000, by their place in the file, which starts at 1.'),
});
export type EmailImport = z.infer<typeof emailImport>;

export const emailsContract = {
  list: query({
    summary: 'Search the mail log',
    permission: 'emails.read',
    path: '/emails',
    input: logInput,
    output: logPage(emailRow),
    errors: searchErrors,
  }),
  get: query({
    summary: 'Read what was found in one message, and why it got its verdict',
    permission: 'emails.read',
    path: '/emails/{id}',
    input: byId,
    output: emailDetails,
    errors: ['NOT_FOUND'],
  }),
  import: upload({
    summary: 'Import an .eml, mbox or Outlook .msg file',
    permission: 'emails.import',
    path: '/emails/import',
    maxBytes: maxImportBytes,
    output: emailImport,
    errors: ['ONE_FILE_EXPECTED', 'REQUEST_TOO_LARGE', 'UPLOAD_INTERRUPTED', ...mailProblems],
  }),
  getImport: query({
    summary: 'Follow the progress of an import',
    permission: 'emails.import',
    path: '/emails/imports/{id}',
    input: byId,
    output: emailImport,
    errors: ['NOT_FOUND'],
  }),
};
