import { expect, test } from 'vitest';
import { reachOf, without } from './narrowing.ts';

const items = [
  { id: 'a', to: 'ana@company.example', verdict: 'phishing' },
  { id: 'b', to: 'ana@company.example', verdict: 'phishing' },
  { id: 'c', to: 'bo@company.example', verdict: 'legit' },
];
const scope = { actionable: 3, mailboxes: 2, verdicts: { legit: 1, phishing: 2 }, items };

test('an unticked message leaves the count, and takes its verdict and its mailbox along', () => {
  expect(reachOf(scope, ['a', 'c'])).toEqual({
    count: 1,
    mailboxes: 1,
    isExact: true,
    verdicts: [{ verdict: 'phishing', count: 1 }],
  });
});

test('where not every message is listed, the mailboxes become an upper bound', () => {
  const large = { ...scope, actionable: 300, mailboxes: 40 };
  expect(reachOf(large, [])).toMatchObject({ count: 300, mailboxes: 40, isExact: true });
  expect(reachOf(large, ['c'])).toMatchObject({ count: 299, mailboxes: 40, isExact: false });
});

test('unticking keeps the exceptions that a selection already has', () => {
  expect(without({ kind: 'search', query: '', exceptIds: ['x'] }, ['a']).exceptIds).toEqual([
    'x',
    'a',
  ]);
  expect(without({ kind: 'emails', ids: ['a', 'b'] }, ['a']).ids).toEqual(['b']);
});
