import type { LogName } from '@mailwarden/contracts';
import type { SearchKeys } from '@mailwarden/validation';
import type { Expression } from 'kysely';
import type { Matchers } from './matchers.ts';

/**
 * All that the one query path needs to know about a log. Its table has the log's name, and the
 * columns `id`, `workspace_id` and `position`, with an index on its workspace, time and id.
 */
export interface Log<Key extends string = string, Sort extends string = string, Item = unknown> {
  name: LogName;
  /** With its table's name, like each of `sorts`, or it would mean the item's field of that name. */
  time: Expression<unknown>;
  isId(text: string): boolean;
  keys: SearchKeys<Key>;
  matchers: Matchers<Key>;
  /** None may be null. */
  sorts: Record<Sort, Expression<unknown>>;
  /** What each key that can be completed shows as a value. */
  suggestions: Partial<Record<Key, Expression<unknown>>>;
  /** What a histogram's bars are split by. */
  series: Expression<unknown>;
  /**
   * A table of counts by `slot`, the quarter of an hour, which one key's matcher can read too.
   * The log has an index on that key, its time and its id.
   */
  counts?: { table: string; key: Key };
  /** The select list whose rows are items. Times come as text: see `isoTime`. */
  columns: Expression<Item>;
}
