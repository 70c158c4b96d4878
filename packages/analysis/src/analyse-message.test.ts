import { createHash } from 'node:crypto';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { analyseMessage } from './analyse-message.ts';
import { compoundFile, stringProperties } from './testing/compound-file.ts';
import { analysisOf, noContext } from './testing/mail-fixtures.ts';
import { testPublicSamples } from './testing/public-samples.ts';
import type { MessageSummary } from './types.ts';

async function read(source: string | Buffer): Promise<MessageSummary> {
  return (await analysisOf(source)).message;
}

function multipart(...parts: string[]): string {
  const body = parts.map((part) => `--b\n${part}\n`).join('');
  return `From: a@example.com\nContent-Type: multipart/mixed; boundary=b\n\n${body}--b--\n`;
}

describe('headers', () => {
  it.each([
    ['raw UTF-8', Buffer.from('Subject: 請求書\n\n'), '請求書'],
    ['raw windows-1252', iconv.encode('Subject: L’œuvre à 5 €\n\n', 'cp1252'), 'L’œuvre à 5 €'],
    ['windows-1252 words', 'Subject: =?windows-1252?Q?L=92=9Cuvre_=80?=\n\n', 'L’œuvre €'],
    [
      'raw Shift_JIS',
      iconv.encode(
        'Subject: 請求書\r\nContent-Type: text/plain; charset=Shift_JIS\r\n\r\n',
        'sjis',
      ),
      '請求書',
    ],
    ['raw ISO-2022-JP', 'Subject: \x1b$B@A5a=q\x1b(B\n\n', '請求書'],
    [
      'adjacent ISO-2022-JP words',
      'Subject: =?ISO-2022-JP?B?GyRCQEE1YRsoQg==?=\n =?ISO-2022-JP?B?GyRCPXEbKEI=?=\n\n',
      '請求書',
    ],
    ['no subject', 'From: a@example.com\n\n', null],
  ])('decodes %s', async (_name, source, subject) => {
    expect((await read(source)).subject).toBe(subject);
  });

  it.each([
    ['Mon, 5 Jan 2026 09:00:00 +0900 (JST)', '2026-01-05T00:00:00.000Z'],
    ['Mon, 5 Jan 2026 09:00:00 JST', '2026-01-05T00:00:00.000Z'],
    ['5 Jan 26 09:00 EST', '2026-01-05T14:00:00.000Z'],
    ['Mon, 5 Jan 2026 09:00:00', '2026-01-05T09:00:00.000Z'],
    ['2026-01-05T09:00:00+01:00', '2026-01-05T08:00:00.000Z'],
    ['5 Jan 20260 09:00:00 +0000', null],
    ['sometime 1', null],
  ])('reads the date %j', async (date, sentAt) => {
    expect((await read(`Date: ${date}\n\n`)).sentAt).toBe(sentAt);
  });

  it('reads people, with groups flattened and addresses in lower case', async () => {
    const source =
      'From: =?utf-8?Q?Zo=C3=A9?= <Zoe@Example.com>\nTo: Team: A@x.test, b@x.test;\n\n';
    expect(await read(source)).toMatchObject({
      from: { name: 'Zoé', address: 'zoe@example.com' },
      to: [{ address: 'a@x.test' }, { address: 'b@x.test' }],
      headers: [{ name: 'From', value: 'Zoé <Zoe@Example.com>' }, { name: 'To' }],
    });
  });
});

describe('content', () => {
  it('lists each web link once, with the text that the reader sees', async () => {
    const html = `<style>a { background: url(https://style.test/) }</style>
      <a href="https://a.test/?x=1&amp;y=2"><b>Op</b>en</a> <a href="mailto:a@a.test">Write</a>
      <a href="https://b.test/">https://b.test/</a> (or https://c.test/page).`;
    expect((await read(multipart(`Content-Type: text/html\n\n${html}`))).links).toEqual([
      { url: 'https://a.test/?x=1&y=2', target: null, text: 'Open' },
      { url: 'https://b.test/', target: null, text: null },
      { url: 'https://c.test/page', target: null, text: null },
    ]);
  });

  it('describes attachments, and counts a forwarded message as one', async () => {
    const { attachments, links } = await read(
      multipart(
        'Content-Type: application/pdf; name=a.pdf\nContent-Transfer-Encoding: base64\n\naGk=',
        'Content-Type: message/rfc822\n\nSubject: Inner\n\nhttps://inner.test/',
      ),
    );
    const sha256 = createHash('sha256').update('hi').digest('hex');
    expect(attachments).toMatchObject([
      { filename: 'a.pdf', contentType: 'application/pdf', size: 2, sha256 },
      { filename: null, contentType: 'message/rfc822' },
    ]);
    expect(links).toMatchObject([{ url: 'https://inner.test/' }]);
  });

  it('bounds what it returns, yet judges what lies past the bounds', async () => {
    const padding = Array.from({ length: 300 }, (_, index) => `https://a.test/${index}`).join(' ');
    const subject = `=?utf-8?Q?=00?=${'😀'.repeat(2000)}`;
    const { message, verdict } = await analysisOf(
      `Subject: ${subject}\n\n${padding} https://paypal.com@evil.test/`,
    );
    expect(message.subject).toBe(`${'😀'.repeat(499)}\ufffd`);
    expect(message.links).toHaveLength(200);
    expect(verdict).toBe('phishing');
  });
});

describe('an Outlook message', () => {
  it('is read from its properties', async () => {
    const { message, verdict } = await analysisOf(
      compoundFile({
        ...stringProperties({
          '0037': '請求書',
          '0C1A': 'Ann',
          '0C1F': 'Ann@Example.com',
          '1000': 'Open https://www.paypal.com/ <https://evil.test/>',
        }),
        '__recip_version1.0_#00000000': stringProperties({ '3001': 'Bo', '3003': 'bo@x.test' }),
        '__attach_version1.0_#00000000': {
          ...stringProperties({ '3707': 'a.txt' }),
          '__substg1.0_37010102': Buffer.from('hi'),
        },
      }),
    );
    expect(message).toMatchObject({
      subject: '請求書',
      from: { name: 'Ann', address: 'ann@example.com' },
      to: [{ name: 'Bo', address: 'bo@x.test' }],
      links: [{ url: 'https://evil.test/', text: 'https://www.paypal.com/' }],
      attachments: [{ filename: 'a.txt', size: 2 }],
    });
    expect(verdict).toBe('phishing');
  });

  it('prefers the headers that it travelled with', async () => {
    const headers =
      'Microsoft Mail Internet Headers Version 2.0\r\nAuthentication-Results: spf=fail\r\nFrom: a@x.test\r\n';
    const file = compoundFile(stringProperties({ '007D': headers, '0C1F': '/o=Exchange/cn=a' }));
    expect(await read(file)).toMatchObject({
      from: { address: 'a@x.test' },
      authentication: { spf: 'fail' },
    });
  });

  it('is read in the code page that it states', async () => {
    const codePage932 = Buffer.from('0300fd3f06000000a403000000000000', 'hex');
    const file = compoundFile({
      '__substg1.0_0037001E': iconv.encode('請求書', 'cp932'),
      '__properties_version1.0': Buffer.concat([Buffer.alloc(32), codePage932]),
    });
    expect((await read(file)).subject).toBe('請求書');
  });
});

describe('a message that cannot be read', () => {
  const nested = Array.from(
    { length: 60 },
    (_, depth) => `Content-Type: multipart/mixed; boundary=b${depth}\n\n--b${depth}\n`,
  ).join('');

  it.each([
    ['no bytes', '', 'MESSAGE_MALFORMED'],
    ['no headers', 'Hello\n\nthere', 'MESSAGE_MALFORMED'],
    ['deep nesting', nested, 'MESSAGE_TOO_COMPLEX'],
    ['too many parts', multipart(...Array(2001).fill('\nx')), 'MESSAGE_TOO_COMPLEX'],
  ])('gives its problem: %s', async (_name, source, problem) => {
    expect(await analyseMessage(Buffer.from(source), noContext)).toEqual({ problem });
  });

  it('never throws, whatever its headers hold', async () => {
    const name = fc.constantFrom('From', 'Reply-To', 'Date', 'Received', 'Authentication-Results');
    const piece = fc.oneof(
      fc.constantFrom('from ', ' by ', '@', '<', '(', '"', '.', '[::1]', '1.2.3.4', 'spf=pass;'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const header = fc.tuple(name, fc.array(piece)).map(([key, rest]) => `${key}: ${rest.join('')}`);
    const property = fc.asyncProperty(fc.array(header), async (headers) => {
      const analysis = await analysisOf(['Subject: x', ...headers].join('\n'));
      expect(analysis.reasons).not.toEqual([]);
      expect(JSON.stringify(analysis)).not.toMatch(/\\u0000|\\ud[89a-f]/);
    });
    await fc.assert(property, { seed: 2026, numRuns: 500 });
  });
});

const samplesFolder = process.env.MAILWARDEN_SAMPLES;
if (samplesFolder) describe('public samples', () => testPublicSamples(samplesFolder));
