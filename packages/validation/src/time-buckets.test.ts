import { expect, test } from 'vitest';
import { cutIntoBuckets } from './time-buckets.ts';
import { fromWallClock, isKnownTimeZone } from './time-zones.ts';

const cut = (since, until, zone) =>
  cutIntoBuckets({ since: new Date(since), until: new Date(until) }, zone).starts.map((start) =>
    start.toISOString().slice(5, 16),
  );

test.each([
  ['Asia/Tokyo', '2026-01-10T00:00', '2026-01-09T15:00'],
  ['Asia/Kathmandu', '2026-01-10T00:00', '2026-01-09T18:15'],
  ['America/St_Johns', '2026-07-01T00:00', '2026-07-01T02:30'],
  ['Europe/Paris', '2026-03-29T02:30', '2026-03-29T01:30'],
  ['Europe/Paris', '2026-03-29T12:00', '2026-03-29T10:00'],
  ['Europe/Paris', '2026-10-25T02:30', '2026-10-25T00:30'],
])('in %s the clocks show %s at %s UTC', (zone, wallClock, instant) => {
  expect(fromWallClock(Date.parse(`${wallClock}Z`), zone)).toBe(Date.parse(`${instant}Z`));
});

test('knows a zone from any other text', () => {
  expect(['UTC', 'asia/tokyo', 'Mars/Base', ''].map(isKnownTimeZone)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('days begin at midnight, before and after the clocks change', () => {
  const starts = cut('2026-03-27T10:00Z', '2026-06-01T00:00Z', 'Europe/Paris');
  expect(starts.slice(0, 4)).toEqual(['03-27T10:00', '03-27T23:00', '03-28T23:00', '03-29T22:00']);
});

test('hours follow a half-hour zone, and the hour that comes twice is two buckets', () => {
  expect(cut('2026-01-01T00:00Z', '2026-01-03T00:00Z', 'Asia/Kolkata')[1]).toBe('01-01T00:30');
  expect(cut('2026-10-24T00:00Z', '2026-10-26T00:00Z', 'Europe/Paris')).toHaveLength(48);
});

test('a window with no length, or a backward one, is one bucket', () => {
  expect(cut('2026-01-01T00:00Z', '2026-01-01T00:00Z', 'UTC')).toEqual(['01-01T00:00']);
  expect(cut('2026-01-02T00:00Z', '2026-01-01T00:00Z', 'UTC')).toEqual(['01-02T00:00']);
});
