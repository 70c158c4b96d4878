import { gzipSync } from 'node:zlib';
import { maxMessageBytes } from '@mailwarden/domain';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contentHash } from '../../content-hash.ts';
import { MailError } from '../../mail-error.ts';
import { compoundFile, stringProperties } from '../../testing/compound-file.ts';
import { chunksOf, entriesOf } from '../../testing/mail-fixtures.ts';
import { parseMime } from '../parse-mime.ts';
import { splitMailFile } from './split-mail-file.ts';
import { isStandIn, readStandIn } from './stand-in.ts';

const postmark = 'From ann@example.com Mon Jan  5 09:00:00 2026\n';

function mail(body: string): string {
  return `From: ann@example.com\nSubject: 請求書\n\n${body}\n`;
}

function mbox(...messages: string[]): string {
  return messages.map((text) => `${postmark}${text.replace(/^(>*From )/gm, '>$1')}\n`).join('');
}

function zip(firstEntry: string): string {
  return `PK\x03\x04${'\0'.repeat(26)}${firstEntry}`;
}

/** Each entry as its text or its problem. */
async function split(chunks: AsyncIterable<Uint8Array>): Promise<string[]> {
  const entries = await entriesOf(chunks);
  expect(entries.map(({ position }) => position)).toEqual(entries.map((_, index) => index + 1));
  return entries.map((entry) => ('source' in entry ? entry.source.toString() : entry.problem));
}

const standIn = expect.stringMatching(
  /^X-Mailwarden-Omitted: .*\nX-Mailwarden-Size: \d{8}\nFrom: .*\nSubject: 請求書\n$/,
);

describe('a file that is no mail', () => {
  it.each([
    ['nothing', '', 'EMPTY_FILE'],
    ['blank lines', `\ufeff${' \r\n'.repeat(5000)}`, 'EMPTY_FILE'],
    ['a zip', zip('Takeout/Mail/All mail.mbox'), 'ARCHIVE_FILE'],
    ['a gzip', gzipSync(mbox(mail('Hi'))), 'ARCHIVE_FILE'],
    ['a .pst', '!BDN\0\0\0\0SM', 'OUTLOOK_STORE'],
    ['a .docx', zip('[Content_Types].xml'), 'NOT_MAIL'],
    ['a .doc', compoundFile({ WordDocument: Buffer.from('text') }), 'NOT_MAIL'],
    ['a PDF', '%PDF-1.7\n1 0 obj\n', 'NOT_MAIL'],
    ['a PNG', Buffer.from('89504e470d0a1a0a0000', 'hex'), 'NOT_MAIL'],
    ['prose', 'From the desk of Ann\n\nDear all,\n', 'NOT_MAIL'],
    ['a note', 'Subject: ideas\nDate: Monday\n\nBuy milk\n', 'NOT_MAIL'],
    ['CSV', 'From,To,Subject\na@example.com,b@example.com,Re: hi\n', 'NOT_MAIL'],
    ['JSON', '{"from": "a@example.com",\n"subject": "Hi"}', 'NOT_MAIL'],
    ['YAML', 'name: alerts\nfrom: a@example.com\nsubject: Hi\nreceived: true\n', 'NOT_MAIL'],
    ['an HTTP log', 'Date: Mon, 5 Jan 2026\nContent-Type: text/html\n\n<p>', 'NOT_MAIL'],
  ])('is refused: %s', async (_name, file, problem) => {
    const first = splitMailFile(chunksOf(file)).next();
    await expect(first).rejects.toBeInstanceOf(MailError);
    await expect(first).rejects.toMatchObject({ problem });
  });
});

describe.each([
  ['an .eml', mail('Café'), [mail('Café')]],
  ['an mbox', mbox(mail('From here'), mail('Café')), [mail('From here'), mail('Café')]],
])('%s as people save it', (_kind, clean, messages) => {
  it.each<[string, (text: string) => string | Buffer]>([
    ['with a BOM', (text) => `\ufeff${text}`],
    ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['with CR', (text) => text.replaceAll('\n', '\r')],
    ['after blank lines', (text) => `\r\n \n${text}`],
    ['without the last newline', (text) => text.trimEnd()],
    ['in UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['in UTF-16 without a BOM', (text) => Buffer.from(text, 'utf16le')],
  ])('holds the same messages %s', async (_form, save) => {
    const hash = (text: string): string => contentHash(Buffer.from(text));
    expect((await split(chunksOf(save(clean), 7))).map(hash)).toEqual(messages.map(hash));
  });
});

describe('a single message', () => {
  it('is not split at a postmark in its body', async () => {
    const message = mail(`Forwarded:\n\n${mbox(mail('Inner'))}`);
    expect(await split(chunksOf(message))).toEqual([message]);
  });

  it('is taken out of an .emlx', async () => {
    const message = mail('Café');
    const file = `${Buffer.byteLength(message)}   \n${message}<?xml version="1.0"?><plist/>\n`;
    expect(await split(chunksOf(file))).toEqual([message]);
  });

  it('is yielded untouched from a .msg', async () => {
    const source = compoundFile(stringProperties({ '0037': 'Hello' }));
    expect(await entriesOf(chunksOf(source, 100))).toEqual([{ position: 1, source }]);
  });

  it('keeps only its headers when it is too large', async () => {
    const message = mail('x'.repeat(maxMessageBytes + 1_000_000));
    const [kept] = await split(chunksOf(message));
    expect(kept).toEqual(standIn);
    expect(readStandIn(Buffer.from(kept)).size).toBe(Buffer.byteLength(message));

    // A stand-in that was stored without its size is still the same message.
    const older = Buffer.from(kept.replace(/X-Mailwarden-Size.*\n/, ''));
    expect(contentHash(older)).toBe(contentHash(Buffer.from(kept)));
    expect(readStandIn(older).headers).toEqual(readStandIn(Buffer.from(kept)).headers);
  });
});

describe('an Outlook message that is too large', () => {
  const attachment = { '__substg1.0_37010102': Buffer.alloc(maxMessageBytes) };
  async function readHeaders(properties, others = {}) {
    const file = compoundFile({
      ...stringProperties(properties),
      ...others,
      '__attach_version1.0_#00000000': attachment,
    });
    const [{ source }] = await entriesOf(chunksOf(file, 1024 ** 2));
    expect(isStandIn(source)).toBe(true);
    return parseMime(source);
  }

  it('keeps the headers that it travelled with', async () => {
    const headers = `Microsoft Mail Internet Headers Version 2.0\r\n${mail('').replaceAll('\n', '\r\n')}`;
    expect(await readHeaders({ '007D': headers })).toMatchObject({
      subject: '請求書',
      from: { address: 'ann@example.com' },
    });
  });

  it('else gets headers from its properties, which cannot add others', async () => {
    const found = await readHeaders(
      { '0037': '請求書\nCc: eve@example.net', '0C1A': 'Ann Lée', '5D01': 'ann@example.com' },
      { '__recip_version1.0_#00000000': stringProperties({ '39FE': 'bob@example.org' }) },
    );
    expect(found).toMatchObject({
      subject: expect.stringMatching(/^請求書\sCc/),
      from: { name: 'Ann Lée', address: 'ann@example.com' },
      to: [{ address: 'bob@example.org' }],
      cc: [],
    });
  });
});

describe('an mbox', () => {
  it.each([
    'From 1844347792267117879@xxx Fri Sep 26 17:18:40 +0000 2025',
    'From - Mon Jan 05 09:00:00 2026',
    'From "ann lee"@example.com  Mon Jan  5 09:00 2026',
    'From ann@example.com Mon, 5 Jan 2026 09:00:00 +0000',
    'From MAILER-DAEMON',
    'From - ',
  ])('is split at %j', async (line) => {
    const file = `${line}\n${mail('One')}${line}\n${mail('Two')}`;
    expect(await split(chunksOf(file))).toEqual([mail('One'), mail('Two')]);
  });

  it.each([
    'From Russia with love\nYear: 1963',
    'From here\nNote: nothing',
    'From ann@example.com we heard nothing.',
    'From the archive:\nFrom: bob@example.com\nSubject: Old',
  ])('is not split at %j', async (text) => {
    const message = mail(`Hello\n\n${text}`);
    expect(await split(chunksOf(postmark + message))).toEqual([message]);
  });

  it('goes on after junk and after an empty message', async () => {
    expect(await split(chunksOf(mbox(mail('One'), '\0\x01 junk\n', '', mail('Two'))))).toEqual([
      mail('One'),
      'MESSAGE_MALFORMED',
      'MESSAGE_MALFORMED',
      mail('Two'),
    ]);
  });

  it('goes on after an endless line', async () => {
    async function* file(): AsyncGenerator<Buffer> {
      const filler = Buffer.alloc(1024 ** 2, 'x');
      yield Buffer.from(`${mbox(mail('One'))}${postmark}${mail('')}From `);
      for (let sent = 0; sent <= maxMessageBytes; sent += filler.length) yield filler;
      yield Buffer.from(`\n${mbox(mail('Two'))}`);
    }
    expect(await split(file())).toEqual([mail('One'), standIn, mail('Two')]);
  });

  it('passes on an error of its source, and keeps back the unfinished message', async () => {
    async function* file(): AsyncGenerator<Buffer> {
      yield Buffer.from(mbox(mail('One'), mail('Cut short '.repeat(500))));
      throw new Error('connection lost');
    }
    const entries = splitMailFile(file());
    expect((await entries.next()).value).toEqual({ position: 1, source: Buffer.from(mail('One')) });
    await expect(entries.next()).rejects.toThrow('connection lost');
  });

  it('closes its source when the reader stops early', async () => {
    let isClosed = false;
    async function* endless(): AsyncGenerator<Buffer> {
      try {
        for (;;) yield Buffer.from(mbox(mail('Again')));
      } finally {
        isClosed = true;
      }
    }
    for await (const _entry of splitMailFile(endless())) break;
    expect(isClosed).toBe(true);
  });
});

describe('for any input', () => {
  const options = { seed: 2026, numRuns: 200 };
  const piece = fc.constantFrom(
    'From ',
    '>',
    '\n',
    '\r\n',
    postmark,
    'To: b@c\n',
    'é',
    'x'.repeat(900),
  );
  const text = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''));
  const chunkSize = fc.integer({ min: 1, max: 5000 });

  /** Overwrites one buffer again and again, as a reader of file descriptors may. */
  async function* throughOneBuffer(file: Buffer, size: number): AsyncGenerator<Buffer> {
    const shared = Buffer.alloc(size);
    for (let at = 0; at < file.length; at += size)
      yield shared.subarray(0, file.copy(shared, 0, at));
  }

  it('an mbox gives back the messages that were written into it', async () => {
    const messages = fc.array(text.map(mail), { minLength: 1, maxLength: 6 });
    const property = fc.asyncProperty(messages, chunkSize, async (written, size) => {
      expect(await split(throughOneBuffer(Buffer.from(mbox(...written)), size))).toEqual(written);
    });
    await fc.assert(property, options);
  });

  it('the answer is entries or a MailError, however the bytes are cut', async () => {
    const answer = (file: Buffer, size: number): Promise<unknown> =>
      split(throughOneBuffer(file, size)).catch((error) => {
        if (error instanceof MailError) return error.problem;
        throw error;
      });
    const start = fc.constantFrom('', postmark, '\xff\xfe', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1');
    const property = fc.asyncProperty(start, text, chunkSize, async (head, rest, size) => {
      const file = Buffer.from(head + rest, 'latin1');
      expect(await answer(file, size)).toEqual(await answer(file, file.length + 1));
    });
    await fc.assert(property, options);
  });
});
