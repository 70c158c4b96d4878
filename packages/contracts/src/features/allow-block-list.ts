import {
  entryKinds,
  entryProblems,
  entryWarnings,
  listNames,
  maxListEntries,
  maxListFileBytes,
  maxNoteLength,
} from '@mailwarden/validation';
import { z } from 'zod';
import { defaultPerPage, timestamp } from '../log.ts';
import { download, mutation, query, upload } from '../operation.ts';
import { impactSchema, previewPaging } from './email-protection.ts';

const id = z.string().regex(/^[\w-]{1,100}$/);
const list = z.enum(listNames);
const entry = z.object({ value: z.string(), kind: z.enum(entryKinds) });
const plainText = z.string().regex(/^[^\0\p{Cs}]*$/u, 'Expected text');

const note = plainText.trim().max(maxNoteLength);
const expiresAt = timestamp.nullable();
const isSimulation = z.boolean().describe('An allowed sender of phishing exercises.');

const listEntry = entry.extend({
  id: z.string(),
  version: z.int(),
  list,
  note: z.string(),
  expiresAt,
  isSimulation,
  author: z.string().nullable().describe('Null for what the product itself added.'),
  createdAt: timestamp,
  hits: z.int().describe('The emails that it decided on.'),
  lastHitAt: timestamp.nullable(),
});
export type ListEntry = z.infer<typeof listEntry>;

const submission = z.object({
  list,
  entries: z
    .array(z.string())
    .max(maxListEntries)
    .default([])
    .describe('A string may hold many entries.'),
  fileId: id.optional().describe('Of an uploaded list, whose lines come after `entries`.'),
  note: note.default('').describe('For each entry that has none of its own.'),
  expiresAt: expiresAt.default(null),
  isSimulation: isSimulation.default(false),
});
export type ListSubmission = z.infer<typeof submission>;

const written = z.object({
  line: z.int().describe('The line of the file, or the place in `entries`, from 1.'),
  input: z.string(),
});

const rejection = written.extend({
  code: z.enum(entryProblems),
  other: entry.extend({ list }).optional().describe('The entry that is in the way.'),
});

const fate = z.discriminatedUnion('fate', [
  written.extend({
    ...entry.shape,
    fate: z.literal('added'),
    note: z.string(),
    expiresAt,
    isSimulation,
    warning: z.enum(entryWarnings).optional(),
  }),
  rejection.extend({ fate: z.literal('rejected') }),
  written.extend({ fate: z.literal('skipped') }),
]);
export type LineFate = z.infer<typeof fate>;

export const lineFilters = ['all', 'added', 'warned', 'rejected', 'skipped'] as const;
export type LineFilter = (typeof lineFilters)[number];

const entryChange = z.object({
  id,
  note: note.optional(),
  expiresAt: expiresAt.optional(),
  isSimulation: isSimulation.optional(),
});
export type EntryChange = z.infer<typeof entryChange>;

const maxPerPage = 500;
const ids = z.array(id).min(1).max(maxPerPage);
const paging = {
  page: z.int().min(1).max(1_000_000).default(1),
  perPage: z.int().min(1).max(maxPerPage).default(defaultPerPage),
};

export const entryOrders = ['newest', 'value', 'hits'] as const;
export type EntryOrder = (typeof entryOrders)[number];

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
    output: z.object({ lines: z.array(fate), counts: z.record(z.enum(lineFilters), z.int()) }),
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
      skipped: z.array(written).describe('The titles, headers and comments of a file.'),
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
