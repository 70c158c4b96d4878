import { expect, test } from 'vitest';
import { compareLooks, revise } from './revisions.ts';

/** A letter is a row's id, and a capital one that has changed. */
const rows = (letters: string) => [...letters].map((state) => ({ id: state.toLowerCase(), state }));

test.each([
  ['a changed row stays in its place', 'abc', 'Cab', true, 'abC'],
  ['a new row is left to real time', 'abc', 'xabc', true, 'abc'],
  ['a row that no longer matches goes', 'abc', 'acd', false, 'ac'],
  ['so does the last of all', 'abc', 'ab', true, 'ab'],
  ['rows that newer ones have pushed out of sight stay', 'abc', 'xya', false, 'abc'],
  ['so do all of them after a burst', 'abc', 'xyz', false, 'abc'],
])('%s', (_, before, now, isWhole, shown) => {
  const revisions = compareLooks(rows(before), { items: rows(now), isWhole });
  expect(revise(rows(before), revisions)).toEqual(rows(shown));
});
