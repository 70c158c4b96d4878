import { expect, test } from 'vitest';
import { compareWithSnapshot, revise } from './revisions.ts';

/** Each letter is a row's id and time. A capital letter is a row that has changed. */
const rows = (letters: string) => [...letters].map((state) => ({ id: state.toLowerCase(), state }));

test.each([
  ['a changed row stays in its place', 'bac', 'Cba', true, 'baC'],
  ['a new row is left to real time', 'cba', 'xcba', true, 'cba'],
  ['a row that no longer matches goes', 'dcb', 'dba', false, 'db'],
  ['so does one that came since the last snapshot', 'xdc', 'dcb', false, 'dc'],
  ['so does the last of all', 'cba', 'cb', true, 'cb'],
  ['rows that newer ones have pushed out of sight stay', 'cba', 'yxc', false, 'cba'],
  ['so does old mail that was recorded last', 'adc', 'dc', false, 'adc'],
  ['and mail that is dated after the snapshot', 'zc', 'c', true, 'zc'],
])('%s', (_, known, now, isWhole, shown) => {
  const snapshot = { items: rows(now), isWhole, until: 'y' };
  const revisions = compareWithSnapshot(rows(known), snapshot, ({ id }) => id);
  expect(revise(rows(known), revisions)).toEqual(rows(shown));
});
