import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldText, refang } from '../text.ts';
import { applyCompletion, findCompletionPoint } from './complete.ts';
import { emailSearchKeys as keys } from './keys.ts';
import { parseSearch, printSearch } from './parse.ts';

const seeded = { seed: 7, numRuns: 2000 };
const awkward = fc.constantFrom(...'"\\,:=- aé請%_/.@', 'from:', 'Re:', '::1');
const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: awkward }));

/** A value as parsing leaves it: trimmed, refanged, with plain punctuation, and not empty. */
const text = anyText.filter(
  (value) => value === refang(value).trim() && foldText(value) !== '' && !/[“”！-～]/.test(value),
);
const valuesOf = (kind) =>
  ({
    text,
    ip: fc.oneof(fc.ipV4(), fc.constant('2001:db8::/32')),
    hash: fc.stringMatching(/^[\da-f]{8,64}$/),
  })[kind] ?? fc.constantFrom(...kind);

const keyedTerms = Object.entries(keys).map(([key, kind]) =>
  fc.record({
    key: fc.constant(key),
    operator: fc.constantFrom('is', 'contains'),
    values: fc.array(valuesOf(kind), { minLength: 1, maxLength: 3 }),
    negated: fc.boolean(),
  }),
);
const word = fc.record({
  key: fc.constant(null),
  operator: fc.constant('contains'),
  values: fc.tuple(text),
  negated: fc.boolean(),
});
const terms = fc.uniqueArray(fc.oneof(word, word, ...keyedTerms), {
  maxLength: 6,
  comparator: (a, b) => a.key !== null && a.key === b.key && a.negated === b.negated,
});

test('print then parse is the identity', () => {
  fc.assert(
    fc.property(terms, (given) => {
      expect(parseSearch(printSearch(given), keys)).toEqual({ ok: true, terms: given });
    }),
    seeded,
  );
});

test('no input throws, and an error marks a part of it', () => {
  fc.assert(
    fc.property(anyText, fc.nat(20), (query, place) => {
      const { error = { start: 0, end: 0 } } = parseSearch(query, keys);
      const point = findCompletionPoint(query, Math.min(place, query.length), keys) ?? error;
      for (const { start, end } of [error, point]) {
        expect([0, start, end, query.length]).toEqual(
          [0, start, end, query.length].sort((a, b) => a - b),
        );
      }
    }),
    seeded,
  );
});

test.each([
  ['|', null, '', 'from', 'from:|'],
  ['late -FR|', null, 'FR', 'from', 'late -from:|'],
  ['verdict:spam,ph| late', 'verdict', 'ph', 'phishing', 'verdict:spam,phishing |late'],
  ['FROM:=an|', 'from', 'an', 'ana@example.com', 'FROM:=ana@example.com |'],
  ['subject:"late, in|', 'subject', 'late, in', 'late, "in" May', 'subject:"late, \\"in\\" May" |'],
  ['ｔｏ：|', 'to', '', 'ana', 'ｔｏ：ana |'],
])('completes %j', (marked, key, typed, choice, expected) => {
  const query = marked.replace('|', '');
  const point = findCompletionPoint(query, marked.indexOf('|'), keys);
  expect(point).toMatchObject({ key, typed });
  const { query: next, caret } = applyCompletion(query, point, choice);
  expect(`${next.slice(0, caret)}|${next.slice(caret)}`).toBe(expected);
});

test.each(['fr|om', '|from', 'colour:r|'])('completes nothing in %j', (marked) => {
  expect(findCompletionPoint(marked.replace('|', ''), marked.indexOf('|'), keys)).toBeNull();
});
