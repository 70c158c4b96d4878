import { expect, test } from 'vitest';
import { resolveWindow } from './periods.ts';

const now = new Date('2026-04-10T12:00Z');

test.each([
  [{}, '2026-04-03T12:00Z', '2026-04-10T12:00Z'],
  [{ period: 'fortnight' }, '2026-04-03T12:00Z', '2026-04-10T12:00Z'],
  [{ period: '4h' }, '2026-04-10T08:00Z', '2026-04-10T12:00Z'],
  [{ period: '1d', until: '2026-04-05T00:00Z' }, '2026-04-04T00:00Z', '2026-04-05T00:00Z'],
  [{ period: '1h', since: '2026-04-01T00:00Z' }, '2026-04-01T00:00Z', '2026-04-10T12:00Z'],
  [{ since: '2020-01-01T00:00Z' }, '2026-01-10T12:00Z', '2026-04-10T12:00Z'],
])('resolves %j', (request, since, until) => {
  expect(resolveWindow(request, now)).toEqual({ since: new Date(since), until: new Date(until) });
});
