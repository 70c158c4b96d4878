import { expect, test } from 'vitest';
import { listTimeZones } from './time-zone-options.ts';

test('zones are listed by their city, after UTC, with a saved alias among them', () => {
  const titles = listTimeZones('America/Argentina/ComodRivadavia').map(({ title }) => title);
  const some = [
    'UTC',
    'ComodRivadavia (Argentina, America)',
    'New York (America)',
    'Paris (Europe)',
    'Tokyo (Asia)',
  ];
  expect(titles.filter((title) => some.includes(title))).toEqual(some);
});
