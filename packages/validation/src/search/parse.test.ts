import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emailSearchKeys } from './keys.ts';
import { parseSearch, printSearch } from './parse.ts';

const parse = (query) => parseSearch(query, emailSearchKeys);
const term = (key, values, rest = {}) => ({
  key,
  values,
  operator: 'contains',
  negated: false,
  ...rest,
});
const words = (...values) => values.map((value) => term(null, [value]));

test.each([
  ['', []],
  ['late invoice', words('late', 'invoice')],
  ['"late invoice"', words('late invoice')],
  ['“late invoice”', words('late invoice')],
  ['請求　確認', words('請求', '確認')],
  ['FROM:ana', [term('from', ['ana'])]],
  ['ｆｒｏｍ：ana', [term('from', ['ana'])]],
  ['from:=a@b.example', [term('from', ['a@b.example'], { operator: 'is' })]],
  ['verdict:spam,SpearPhishing', [term('verdict', ['spam', 'spearPhishing'])]],
  ['subject:"a, b",c', [term('subject', ['a, b', 'c'])]],
  ['subject:"say \\"hi\\""', [term('subject', ['say "hi"'])]],
  ['to:a -to:b', [term('to', ['a']), term('to', ['b'], { negated: true })]],
  ['ip:192.0.2.0/24,2001:db8::1', [term('ip', ['192.0.2.0/24', '2001:db8::1'])]],
  ['url:hxxps://evil[.]example', [term('url', ['https://evil.example'])]],
  ['https://a.example/x?y=1,2', words('https://a.example/x?y=1,2')],
  ['abcd::1', words('abcd::1')],
  ['Re: Invoice - May', words('Re:', 'Invoice', '-', 'May')],
  ['Re:請求書', words('Re:請求書')],
  ['100%_off', words('100%_off')],
])('reads %j', (query, terms) => {
  expect(parse(query)).toEqual({ ok: true, terms });
});

test.each([
  ['from:a from:b', 'SEARCH_DUPLICATE_CRITERIA', 'from:b'],
  ['x colour:red', 'SEARCH_UNKNOWN_CRITERIA', 'colour:red'],
  ['constructor:x', 'SEARCH_UNKNOWN_CRITERIA', 'constructor:x'],
  ['verdict:evil x', 'SEARCH_INVALID_VALUE', 'verdict:evil'],
  ['ip:010.0.0.1', 'SEARCH_INVALID_VALUE', 'ip:010.0.0.1'],
  ['hash:xyz', 'SEARCH_INVALID_VALUE', 'hash:xyz'],
  ['a "open quote', 'SEARCH_SYNTAX', '"open quote'],
  ['from: x', 'SEARCH_SYNTAX', 'from:'],
  ['from:a,', 'SEARCH_SYNTAX', 'from:a,'],
  ['from:,a', 'SEARCH_SYNTAX', 'from:,a'],
  ['""', 'SEARCH_SYNTAX', '""'],
])('marks the error in %j', (query, code, token) => {
  const { error } = parse(query);
  expect([error.code, query.slice(error.start, error.end)]).toEqual([code, token]);
});

test('refuses a query past its limits', () => {
  expect(parse('a'.repeat(2000)).ok).toBe(true);
  expect(parse('a'.repeat(2001)).error.code).toBe('SEARCH_TOO_LONG');
  expect(parse('a '.repeat(50)).ok).toBe(true);
  expect(parse('a '.repeat(51)).error.code).toBe('SEARCH_TOO_LONG');
});

test('whatever parses is printed as a query that parses the same', () => {
  const piece = fc.constantFrom('from:', 'to:=', '-', '"', '\\', ',', ' ', ':', '=', 'a', '請');
  const queries = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(queries, (query) => {
      const parsed = parse(query);
      if (parsed.ok) expect(parse(printSearch(parsed.terms))).toEqual(parsed);
      else expect(parsed.error.end).toBeGreaterThan(parsed.error.start);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
