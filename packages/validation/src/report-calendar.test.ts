import { expect, test } from 'vitest';
import { editionAt } from './report-calendar.ts';

test.each([
  // Frequency, zone, now; then when it fell due, and the first and last instant that it covers.
  ['daily', 'Asia/Kolkata', '03-10T01:29', '03-09T01:30', '03-07T18:30', '03-08T18:29'],
  ['daily', 'Asia/Kolkata', '03-10T01:30', '03-10T01:30', '03-08T18:30', '03-09T18:29'],
  ['daily', 'Europe/Paris', '03-30T05:00', '03-30T05:00', '03-28T23:00', '03-29T21:59'],
  ['weekly', 'Europe/Paris', '03-30T04:59', '03-23T06:00', '03-15T23:00', '03-22T22:59'],
  ['weekly', 'Asia/Tokyo', '03-29T22:00', '03-29T22:00', '03-22T15:00', '03-29T14:59'],
  ['monthly', 'America/New_York', '04-01T10:59', '03-01T12:00', '02-01T05:00', '03-01T04:59'],
  ['monthly', 'America/New_York', '04-01T11:00', '04-01T11:00', '03-01T05:00', '04-01T03:59'],
])('the %s edition in %s at %s', (frequency, zone, now, ...expected) => {
  const { dueAt, since, until } = editionAt(frequency, zone, new Date(`2026-${now}Z`));
  expect([dueAt, since, until].map((time) => time.toISOString().slice(5, 16))).toEqual(expected);
});

test('the edition after December’s is in the next year', () => {
  expect(editionAt('monthly', 'UTC', new Date('2026-12-25'), 1).day).toBe('2027-01-01');
});
