import { entryWarnings, maxListFileBytes, maxNoteLength } from '@mailwarden/validation';
import { z } from 'zod';
import { defaultPerPage } from '../log.ts';
import { download, mutation, query, upload } from '../operation.ts';
import {
  entry,
  entryChange,
  entryOrders,
  id,
  list,
  listEntry,
  plainText,
} from './allow-block-list/entries.ts';
import {
  lineFilters,
  lineOutcome,
  rejection,
  submission,
  submittedLine,
} from './allow-block-list/submissions.ts';
import { impactSchema, previewPaging } from './email-protection.ts';

const maxPerPage = 500;
const ids = z.array(id).min(1).max(maxPerPage);
const paging = {
  page: z.int().min(1).max(1_000_000).default(1),
  perPage: z.int().min(1).max(maxPerPage).default(defaultPerPage),
};

const submissionErrors = ['LIST_FULL', 'LIST_FILE_GONE'] as const;

export const allowBlockListContract = {
  list: query({
    summary: 'List the entries of the allow and block lists',
    permission: 'allowBlockList.manage',
    path: '/allow-block-list',
    input: z.object({
      list: list.optional(),
      query: plainText
        .trim()
        .max(maxNoteLength)
        .default('')
        .describe('Part of a value or a note, or a sender that an entry covers.'),
      order: z.enum(entryOrders).default('newest'),
      ...paging,
    }),
    output: z.object({
      items: z.array(listEntry),
      total: z.int(),
      counts: z.record(list, z.int()).describe('The matches of the query on each list.'),
    }),
  }),
  upload: upload({
    summary: 'Upload a text or CSV file of entries, to check and add within a day',
    permission: 'allowBlockList.manage',
    path: '/allow-block-list/files',
    maxBytes: maxListFileBytes,
    output: z.object({ fileId: z.string() }),
    errors: [
      'ONE_FILE_EXPECTED',
      'REQUEST_TOO_LARGE',
      'UPLOAD_INTERRUPTED',
      'EMPTY_FILE',
      'LIST_FILE_NOT_TEXT',
      'LIST_FULL',
    ],
  }),
  check: mutation({
    summary: 'Tell the fate of each line, saving nothing',
    permission: 'allowBlockList.manage',
    method: 'POST',
    path: '/allow-block-list/check',
    input: submission.extend({ show: z.enum(lineFilters).default('all'), ...paging }),
    output: z.object({
      lines: z.array(lineOutcome),
      counts: z.record(z.enum(lineFilters), z.int()),
    }),
    errors: submissionErrors,
  }),
  preview: mutation({
    summary: 'Replay the last 90 days with entries added, changed or removed, saving nothing',
    permission: 'allowBlockList.manage',
    method: 'POST',
    path: '/allow-block-list/preview',
    input: z.object({
      create: submission.optional(),
      update: entryChange.optional(),
      remove: ids.optional(),
      ...previewPaging,
    }),
    output: impactSchema,
    errors: submissionErrors,
  }),
  create: mutation({
    summary: 'Add the entries that are valid and conflict with none, and name the others',
    permission: 'allowBlockList.manage',
    method: 'POST',
    path: '/allow-block-list',
    input: submission,
    output: z.object({
      added: z.array(entry),
      rejected: z.array(rejection),
      warnings: z.array(z.object({ value: z.string(), code: z.enum(entryWarnings) })),
      skipped: z.array(submittedLine).describe('The titles, headers and comments of a file.'),
    }),
    errors: submissionErrors,
  }),
  update: mutation({
    summary: 'Change the note, the expiry or the simulation mark of an entry',
    permission: 'allowBlockList.manage',
    method: 'PATCH',
    path: '/allow-block-list/entries/{id}',
    input: entryChange.extend({ version: z.int32().describe('The one that was read.') }),
    output: listEntry,
    errors: ['NOT_FOUND', 'EDIT_CONFLICT'],
  }),
  remove: mutation({
    summary: 'Remove entries',
    permission: 'allowBlockList.manage',
    method: 'POST',
    path: '/allow-block-list/remove',
    input: z.object({ ids }),
    output: z.object({ removed: z.array(entry.extend({ list })) }),
    errors: ['NOT_FOUND'],
  }),
  export: download({
    summary: 'Export one list, or both, as CSV',
    permission: 'allowBlockList.manage',
    path: '/allow-block-list/export',
    input: z.object({ list: list.optional() }),
  }),
};
