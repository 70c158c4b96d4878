import { ApiError, type LogInput } from '@mailwarden/contracts';
import {
  foldText,
  parseIpRange,
  parseSearch,
  resolveWindow,
  type SearchKeys,
  type SearchTerm,
  type TimeWindow,
} from '@mailwarden/validation';
import { type Expression, type SqlBool, sql } from 'kysely';

/** A request for one page of a log, checked and resolved. */
export interface LogSearch<Key extends string> extends TimeWindow {
  terms: SearchTerm<Key>[];
  limit: number;
  offset: number;
}

export function toLogSearch<Key extends string>(
  input: LogInput,
  keys: SearchKeys<Key>,
): LogSearch<Key> {
  const parsed = parseSearch(input.query, keys);
  if (!parsed.ok) {
    const { code, start, end } = parsed.error;
    throw new ApiError(code, `query: characters ${start + 1} to ${end}`);
  }
  return {
    ...resolveWindow(input, new Date()),
    terms: parsed.terms,
    limit: input.perPage,
    offset: (input.page - 1) * input.perPage,
  };
}

type Condition = Expression<SqlBool>;

/** How one value of one key is looked for. */
export type Matcher = (value: string, operator: SearchTerm['operator']) => Condition;

/** One matcher for each key of a log, and one for bare words. */
export type Matchers<Key extends string> = Record<Key | 'words', Matcher>;

function anyOf(conditions: Condition[]): Condition {
  return sql`(${sql.join(conditions, sql` or `)})`;
}

/** For an expression that holds the output of `foldText`. */
export function matchText(folded: Expression<unknown>): Matcher {
  return (value, operator) => {
    const text = foldText(value);
    if (operator === 'is') return sql`${folded} = ${text}`;
    return sql`${folded} like ${`%${text.replace(/[\\%_]/g, '\\$&')}%`}`;
  };
}

export function matchTextInList(foldedList: Expression<unknown>): Matcher {
  const matchItem = matchText(sql.ref('item'));
  return (value, operator) =>
    sql`exists (select from unnest(${foldedList}) as item where ${matchItem(value, operator)})`;
}

export function matchName(column: Expression<unknown>): Matcher {
  return (value) => sql`${column} = ${value}`;
}

export function matchIp(column: Expression<unknown>): Matcher {
  return (value) => {
    const range = parseIpRange(value);
    return range ? sql`${column} between ${range.first} and ${range.last}` : sql`false`;
  };
}

export function matchEither(...matchers: Matcher[]): Matcher {
  return (value, operator) => anyOf(matchers.map((match) => match(value, operator)));
}

/** The rows that every term admits. Excluding a value keeps the rows that have none. */
export function matchTerms<Key extends string>(
  terms: SearchTerm<Key>[],
  matchers: Matchers<Key>,
): Condition {
  const conditions = terms.map(({ key, operator, values, negated }) => {
    const matches = anyOf(values.map((value) => matchers[key ?? 'words'](value, operator)));
    return negated ? sql`${matches} is not true` : matches;
  });
  return sql`(${sql.join([sql`true`, ...conditions], sql` and `)})`;
}
