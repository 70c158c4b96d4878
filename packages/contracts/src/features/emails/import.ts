import { mailProblems, maxImportBytes } from '@mailwarden/domain';
import { z } from 'zod';
import { byId } from '../../by-id.ts';
import { timestamp } from '../../log.ts';
import { query, upload } from '../../operation.ts';

/** `MESSAGE_FAILED`: logging it failed again and again, so it was set aside. */
const importFailureCodes = [...mailProblems, 'MESSAGE_FAILED'] as const;
export type ImportFailureCode = (typeof importFailureCodes)[number];

const emailImport = z.object({
  id: z.string(),
  filename: z.string(),
  startedAt: timestamp,
  status: z
    .enum(['receiving', 'analysing', 'done', 'interrupted'])
    .describe('An interrupted upload keeps the whole messages that had arrived.'),
  total: z
    .int()
    .describe('Incoming messages found so far. Each ends as added, duplicate or failed.'),
  added: z.int(),
  duplicates: z.int(),
  failed: z.int(),
  outgoing: z
    .int()
    .default(0)
    .describe('Sent mail and drafts in a Takeout file. They are not logged, nor part of `total`.'),
  omittedRecipients: z
    .int()
    .default(0)
    .describe('Recipients past the 50th of a message, who got no row.'),
  failures: z
    .array(z.object({ position: z.int(), code: z.enum(importFailureCodes) }))
    .describe('The first 1,000, by their place in the file, which starts at 1.'),
});
export type EmailImport = z.infer<typeof emailImport>;

export const emailImportOperations = {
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
