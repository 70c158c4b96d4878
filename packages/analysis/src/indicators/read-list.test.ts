import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { parseIndicator } from './parse-indicator.ts';
import { readIndicatorList } from './read-list.ts';

const own = ['corp.example'];
const hash = 'ab'.repeat(32);
const read = (file: string | Buffer) => readIndicatorList(Buffer.from(file), own);

it.each([
  ['*.Evil[.]Example.', 'evil.example'],
  ['ｅｖｉｌ．ｅｘａｍｐｌｅ', 'evil.example'],
  ['évil.example', 'xn--vil-9la.example'],
  ['203.0.113.9', '203.0.113.9'],
  ['kit.pages.dev', 'kit.pages.dev'],
  ['<hxxps://user@evil.example:443/A/#b>', 'evil.example/A'],
  ['docs.google.com/forms/d/1', 'docs.google.com/forms/d/1'],
  [`SHA256:${hash.toUpperCase()}`, hash],
])('reads %s', (input, value) => {
  expect(parseIndicator(input, own)).toMatchObject({ value });
});

it.each([
  [
    'UNKNOWN_FORMAT',
    [
      '',
      'com',
      'invoice.exe',
      '010.0.0.1',
      '203.0.113.0/24',
      'ftp://a.example/',
      'a\0.example',
      '01/02/2026',
    ],
  ],
  ['NOT_SHA256', ['ab'.repeat(16), 'ab'.repeat(20)]],
  ['EMAIL_ADDRESS', ['a@evil.example']],
  [
    'TOO_BROAD',
    ['co.uk', 'gmail.com', 'docs.google.com', 'pages.dev', 'https://bit.ly/', '10.0.0.1'],
  ],
  ['OWN_DOMAIN', ['www.corp.example', 'https://corp.example']],
])('refuses with %s', (problem, inputs) => {
  expect(inputs.map((input) => parseIndicator(input, own))).toEqual(
    inputs.map(() => ({ problem })),
  );
});

it.each([
  ['lines with comments', '# Feed\n\na.example # seen twice\rb.example/x,y\r\n'],
  ['a heading', 'URL\na.example\nb.example/x,y'],
  ['a hosts file', '0.0.0.0\ta.example\n0.0.0.0\tb.example/x,y'],
  ['UTF-16', Buffer.from('\ufeffa.example\r\nb.example/x,y', 'utf16le')],
  [
    'a table under a title',
    'Export\n\nreport;IOC\nr.example;a.example\n;\nr.example;b.example/x,y',
  ],
  ['a header in a comment', '# id,url,source\n1,a.example,r.example\n2,"b.example/x,y",r.example'],
  ['a table without a header', 'domain\ta.example\nurl\tb.example/x,y'],
  [
    'Shift_JIS',
    iconv.encode('ドメイン,出典\na.example,r.example\n"b.example/x,y",r.example', 'cp932'),
  ],
])('reads a list saved as %s', (_name, file) => {
  expect(read(file)).toEqual({
    indicators: [
      { kind: 'domain', value: 'a.example' },
      { kind: 'link', value: 'b.example/x,y' },
    ],
    rejected: [],
  });
});

it('names the line of each entry that it refuses', () => {
  expect(read('indicator,note\na.example,"two\nlines"\ngmail.com,\n,lost').rejected).toEqual([
    { line: 4, input: 'gmail.com', code: 'TOO_BROAD' },
    { line: 5, input: 'lost', code: 'UNKNOWN_FORMAT' },
  ]);
});

it.each([
  ['EMPTY_FILE', '# Nothing today\n'],
  ['NOT_INDICATOR_LIST', 'PK\x03\x04\0\0'],
  ['NOT_INDICATOR_LIST', '[{"url": "a.example"}]'],
  ['INDICATOR_COLUMN_UNCLEAR', 'a.example,r.example\nb.example,r.example'],
  ['INDICATOR_COLUMN_UNCLEAR', 'indicator,note\na.example,"open\nb.example,x'],
  ['INDICATOR_COLUMN_UNCLEAR', 'type,seen\ndomain,1\nurl,2'],
  ['TOO_MANY_INDICATORS', 'a\n'.repeat(50_001)],
])('refuses a file with %s', (refusal, file) => {
  expect(read(file)).toEqual({ refusal });
});

it('gives only values that can be stored, and that read as themselves', () => {
  const unit = fc.constantFrom(
    ...'a.example http:// / ? , ; " \n \t # url é \ud800 % [.] @'.split(' '),
    ' ',
  );
  const property = fc.property(fc.string({ unit, maxLength: 12 }), (text) => {
    for (const { kind, value } of read(text).indicators ?? []) {
      expect(value).toMatch(/^[!-~]+$/);
      if (kind === 'domain') expect(parseIndicator(value, own)).toEqual({ kind, value });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
