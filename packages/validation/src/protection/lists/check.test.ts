import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createConflictCheck } from './check.ts';
import { parseEntry } from './parse-entry.ts';

const on = (list, text) => ({ list, ...parseEntry(text) });

test.each([
  ['block', 'ana@example.com', 'ana@example.com', 'EMAIL_EXISTS'],
  ['block', 'example.com', '*.example.com', 'DOMAIN_EXISTS'],
  ['block', '192.0.2.1', '::ffff:192.0.2.1', 'IP_EXISTS'],
  ['block', '192.0.2.0/24', '192.0.2.0-192.0.2.255', 'IP_EXISTS'],
  ['allow', 'example.com', 'example.com', 'IN_OTHER_LIST'],
  ['allow', 'example.com', 'a.b.example.com', 'ROOT_DOMAIN_LISTED'],
  ['block', 'mail.example.com', 'example.com', 'SUBDOMAIN_LISTED'],
  ['allow', '192.0.2.0/24', '192.0.2.255', 'INSIDE_RANGE'],
  ['block', '2001:db8::1', '2001:db8::/32', 'CONTAINS_IP'],
  ['block', '192.0.2.0/25', '192.0.2.127-192.0.2.200', 'OVERLAPS_RANGE'],
  ['allow', 'example.com', 'ana@example.com', undefined],
  ['allow', 'example.com', 'myexample.com', undefined],
  ['allow', '192.0.2.0/24', '::c000:201', undefined],
])('with %s %s, blocking %s gives %s', (list, listed, text, code) => {
  const other = on(list, listed);
  expect(createConflictCheck([other])(on('block', text))).toEqual(code ? { code, other } : null);
});

test('a repeat within one submission is told from an entry that was saved', () => {
  const check = createConflictCheck([]);
  expect(check(on('block', 'example.com'))).toBeNull();
  expect(check(on('block', '@example.com')).code).toBe('ALREADY_ADDED');
});

// A universe small enough to spell out what each entry covers, with labels that sort awkwardly.
const labels = ['a', 'a-b', 'a0', 'ab'];
const under = (domains) => domains.flatMap((domain) => labels.map((label) => `${label}.${domain}`));
const domains = [under(['test']), under(under(['test'])), under(under(under(['test'])))].flat();
const families = [(n) => `10.0.${n >> 8}.${n & 255}`, (n) => `2001:db8::${n.toString(16)}`];
const hosts = Array.from({ length: 32 }, (_, index) => 240 + index);

const anyEntry = fc.oneof(
  fc.constantFrom(...domains.slice(0, 6)).map((domain) => [`x@${domain}`, [`x@${domain}`]]),
  fc
    .constantFrom(...domains)
    .map((domain) => [
      domain,
      domains.filter((each) => each === domain || each.endsWith(`.${domain}`)),
    ]),
  fc.tuple(fc.constantFrom(...families), fc.nat(31), fc.nat(6)).map(([write, start, length]) => {
    const covered = hosts.slice(start, start + length + 1).map(write);
    return [`${covered[0]}-${covered.at(-1)}`, covered];
  }),
  fc.tuple(fc.nat(1), fc.nat(7)).map(([family, block]) => {
    const covered = hosts.slice(block * 4, block * 4 + 4).map(families[family]);
    return [`${covered[0]}/${family === 0 ? 30 : 126}`, covered];
  }),
);

test('it refuses exactly what a comparison of everything covered refuses, and names a culprit', () => {
  const submissions = fc.array(fc.array(fc.tuple(fc.constantFrom('allow', 'block'), anyEntry)));
  fc.assert(
    fc.property(submissions, (all) => {
      const saved = [];
      for (const submission of all) {
        const check = createConflictCheck(saved.map(({ entry }) => entry));
        for (const [list, [text, covered]] of submission) {
          const entry = on(list, text);
          const culprits = saved.filter((each) =>
            each.covered.some((one) => covered.includes(one)),
          );
          const conflict = check(entry);
          expect(conflict !== null).toBe(culprits.length > 0);
          if (conflict) expect(culprits.map((each) => each.entry)).toContainEqual(conflict.other);
          else saved.push({ entry, covered });
        }
      }
    }),
    { numRuns: 300 },
  );
});
