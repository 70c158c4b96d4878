import { entryProblems, entryWarnings, maxListEntries } from '@mailwarden/validation';
import { z } from 'zod';
import { entry, expiresAt, id, isSimulation, list, note } from './entries.ts';

export const submission = z.object({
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

export const submittedLine = z.object({
  line: z.int().describe('The line of the file, or the place in `entries`, from 1.'),
  input: z.string(),
});

export const rejection = submittedLine.extend({
  code: z.enum(entryProblems),
  other: entry.extend({ list }).optional().describe('The entry that is in the way.'),
});

export const lineOutcome = z.discriminatedUnion('fate', [
  submittedLine.extend({
    ...entry.shape,
    fate: z.literal('added'),
    note: z.string(),
    expiresAt,
    isSimulation,
    warning: z.enum(entryWarnings).optional(),
  }),
  rejection.extend({ fate: z.literal('rejected') }),
  submittedLine.extend({ fate: z.literal('skipped') }),
]);
export type LineFate = z.infer<typeof lineOutcome>;

export const lineFilters = ['all', 'added', 'warned', 'rejected', 'skipped'] as const;
export type LineFilter = (typeof lineFilters)[number];
