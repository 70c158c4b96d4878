import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unwrapLink } from './unwrap-link.ts';

const target = 'https://site.test/a-b_c?x=1&y=%20+z';
const encoded = encodeURIComponent(target);
const safeLink = (url: string) =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(url)}&data=05`;
const google = (url: string) => `https://www.google.com/url?sa=D&q=${encodeURIComponent(url)}`;

it.each([
  ['safeLinks', safeLink(target), target],
  ['safeLinks', `https://a.safelinks.protection.outlook.com/?d=1&amp;url=${encoded}`, target],
  ['google', google(target), target],
  ['google', ` https://www.google.com/url?q=&url=${encoded}\n`, target],
  ['vade', `https://m365.eu.vadesecure.com/safeproxy/v4?f=1&u=${encoded}`, target],
  ['vade', `https://eu.vadesecure.com/safeproxy/v3?u=${encodeURIComponent(encoded)}`, target],
  ['proofpoint', `https://urldefense.proofpoint.com/v1/url?u=${encoded}&k=1`, target],
  [
    'proofpoint',
    'https://urldefense.proofpoint.com/v2/url?u=https-3A__site.test_a-2Db-5Fc-3Fx-3D1&d=D',
    'https://site.test/a-b_c?x=1',
  ],
  [
    'proofpoint',
    'https://urldefense.com/v3/__https://site.test/**Aa*.html__;w60j!!key$',
    'https://site.test/ía#.html',
  ],
  [
    'proofpoint',
    'https://urldefense.com/v3/__https:/site.test/?a=1__;!!k$',
    'https://site.test/?a=1',
  ],
])('undoes %s: %s', (wrapper, link, url) => {
  expect(unwrapLink(link)).toEqual({ url, wrappers: [wrapper] });
});

it.each([
  target,
  'not a link',
  google('javascript:alert(1)'),
  `https://www.google.com/search?q=${encoded}`,
  `https://www.google.com.evil.test/url?q=${encoded}`,
  `https://evil.test/safelinks.protection.outlook.com/?url=${encoded}`,
  'https://urldefense.com/v3/__https://site.test/**Z__;w60j!!key$',
  'https://urldefense.com/v3/__https://site.test/',
])('leaves %s alone', (link) => {
  expect(unwrapLink(link)).toBeNull();
});

it('gives back any link from any nesting of wrappers', () => {
  const nesting = fc.array(fc.constantFrom(safeLink, google), { minLength: 1, maxLength: 5 });
  const property = fc.property(fc.webUrl({ withQueryParameters: true }), nesting, (url, wraps) => {
    const unwrapped = unwrapLink(wraps.reduce((link, wrap) => wrap(link), url));
    expect(unwrapped?.url).toBe(url);
    expect(unwrapped?.wrappers).toHaveLength(wraps.length);
  });
  fc.assert(property, { seed: 1 });
});

it('answers a web address or nothing, whatever follows the host of a wrapper', () => {
  const start = fc.constantFrom('v1/url?u=', 'v2/url?u=http-3A__', 'v3/__http://');
  const unit = fc.constantFrom('*', '**A', '__;', '!', '%', '-', 'a', 'w60j', '\0', '/', 'é');
  const property = fc.property(start, fc.string({ unit }), (path, rest) => {
    expect(unwrapLink(`https://urldefense.com/${path}${rest}`)?.url ?? 'http:').toMatch(/^http:/);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
