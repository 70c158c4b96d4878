import { periods } from '@mailwarden/validation';
import { z } from 'zod';
import type { ErrorCode } from './errors.ts';

export const timestamp = z.iso.datetime({ offset: true });

export const defaultPerPage = 20;

/** What every log takes. The query's own limits are the search grammar's to refuse. */
export const logInput = z.object({
  query: z.string().default(''),
  period: z
    .string()
    .optional()
    .describe(`One of ${periods.join(', ')}. Anything else is 7d.`),
  since: timestamp.optional(),
  until: timestamp.optional().describe('Send back the first page’s, to page through fixed rows.'),
  page: z.int().min(1).max(1_000_000).default(1),
  perPage: z.int().min(1).max(500).default(defaultPerPage),
});
export type LogInput = z.output<typeof logInput>;

export interface LogPage<Item> {
  items: Item[];
  total: number;
  /** The window that was searched. */
  since: string;
  until: string;
}

export function logPage<Item>(item: z.ZodType<Item>): z.ZodType<LogPage<Item>> {
  return z.object({ items: z.array(item), total: z.int(), since: timestamp, until: timestamp });
}

export const searchErrors: readonly ErrorCode[] = [
  'SEARCH_DUPLICATE_CRITERIA',
  'SEARCH_UNKNOWN_CRITERIA',
  'SEARCH_INVALID_VALUE',
  'SEARCH_SYNTAX',
  'SEARCH_TOO_LONG',
];
