import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { extractAttachment } from '../../content/extract-attachment.ts';
import { encapsulatedHtml } from '../../testing/compressed-rtf.ts';
import { damaged } from '../../testing/damage.ts';
import {
  filePart,
  mailWith,
  multipart,
  textPart,
  winmailPart,
} from '../../testing/mime-entities.ts';
import { type TnefMessage, tnef } from '../../testing/tnef.ts';
import { parseMessage } from '../parse-message.ts';
import { unpackTnef } from './unpack-tnef.ts';

const invoice = { name: '請求書 (final).pdf', content: Buffer.from('%PDF-1.4') };
const parse = (...parts: string[]) => parseMessage(mailWith(multipart('mixed', parts)));
const names = (files) => files.map(({ filename }) => filename);

test('its files take its place, whatever it is called', async () => {
  const packed = filePart('ATT00001.bin', tnef({ files: [invoice] }));
  const message = await parse(filePart('a.txt', 'A'), packed, filePart('z.txt', 'Z'));
  expect(names(message.attachments)).toEqual(['a.txt', invoice.name, 'z.txt']);
  expect(message).toMatchObject({ envelopes: [{ filename: 'ATT00001.bin' }], unread: [] });
});

test('both it and its files can be extracted by their hashes', async () => {
  const source = mailWith(winmailPart({ files: [invoice] }));
  for (const content of [tnef({ files: [invoice] }), invoice.content]) {
    const sha256 = createHash('sha256').update(content).digest('hex');
    expect((await extractAttachment(source, sha256)).attachment.content).toEqual(
      new Uint8Array(content),
    );
  }
});

test.for<[string, TnefMessage]>([
  ['HTML', { html: '<p>Inside</p>' }],
  ['HTML in RTF', { rtf: encapsulatedHtml('<p>Inside</p>') }],
  ['RTF', { rtf: '{\\rtf1 Inside}' }],
  ['plain text', { plain: 'Inside' }],
])('a body in %s and the text beside it are both shown', async ([, body]) => {
  for (const subtype of ['plain', 'html']) {
    const { parts } = await parse(textPart(subtype, 'Beside'), winmailPart(body));
    expect(parts.html || parts.plain).toMatch(/Beside.*Inside/s);
  }
});

test('text beside it that repeats its HTML is shown once', async () => {
  const html = '<p>Sign <a href="https://a.example/">in</a></p>';
  const plain = 'Sign in<https://a.example/>\n';
  const { parts } = await parse(textPart('plain', plain), winmailPart({ html }));
  expect([parts.html, parts.plain.trim()]).toEqual([html, plain.trim()]);
});

test.for<[string, TnefMessage]>([
  ['properties', { subject: 'Café', from: 'eve@bad.example' }],
  ['headers', { headers: 'From: eve@bad.example\r\nSubject: Café\r\nContent-Type: text/html\r\n' }],
])('an embedded message can be read again, with a sender from its %s', async ([, sender]) => {
  const content = { ...sender, plain: 'Pay now', files: [invoice] };
  const { attachments, parts } = await parse(winmailPart({ files: [{ name: 'm', content }] }));
  expect([attachments.length, attachments[0].contentType, parts.plain]).toEqual([
    1,
    'message/rfc822',
    '',
  ]);
  expect(await parseMessage(attachments[0].content)).toMatchObject({
    subject: 'Café',
    from: { address: 'eve@bad.example' },
    parts: { plain: 'Pay now' },
    attachments: [{ filename: invoice.name }],
  });
});

test('one that is cut short stays listed, beside what was read', async () => {
  const whole = tnef({
    plain: 'Kept',
    files: [invoice, { name: 'b', content: Buffer.alloc(500, 1) }],
  });
  const message = await parse(filePart('winmail.dat', whole.subarray(0, -200)));
  expect(names(message.attachments).slice(0, 2)).toEqual(['winmail.dat', invoice.name]);
  expect(message).toMatchObject({
    parts: { plain: 'Kept' },
    envelopes: [],
    unread: [{ filename: 'winmail.dat', obstacle: 'damaged' }],
  });
});

test('a line break after the last attribute is no damage', () => {
  expect(unpackTnef(Buffer.concat([tnef({}), Buffer.from('\r\n')])).obstacle).toBeNull();
});

test('the number of files and of envelopes is bounded', async () => {
  const crowded = await parse(winmailPart({ files: Array(1001).fill(invoice) }));
  const many = await parse(...Array(101).fill(winmailPart({})));
  const unread = [{ filename: 'winmail.dat', obstacle: 'tooManyParts' }];
  expect([crowded.attachments.length, crowded.unread]).toEqual([1 + 1000, unread]);
  expect([many.envelopes.length, many.unread]).toEqual([100, unread]);
});

test('any files and body come back', () => {
  const text = fc
    .string({ unit: 'grapheme', minLength: 1 })
    .filter((each) => !/[\0\ufeff]/.test(each));
  const file = fc.record({
    name: text,
    content: fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    contentId: fc.uuid(),
    contentType: fc.constant('image/png'),
  });
  const property = fc.property(text, text, fc.array(file), (html, plain, files) => {
    expect(unpackTnef(tnef({ html, plain, files }))).toEqual({
      parts: { html, plain },
      files: files.map(({ name, ...rest }) => ({ filename: name, ...rest })),
      obstacle: null,
    });
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test('damage never throws, and is called nothing else', () => {
  const embedded = { name: 'm', content: { subject: 'Inner', files: [invoice] } };
  const whole = tnef({ rtf: encapsulatedHtml('<p>Body</p>'), files: [invoice, embedded] });
  const property = fc.property(damaged(whole), (bytes) => {
    const { files, obstacle } = unpackTnef(bytes);
    expect([null, 'damaged']).toContain(obstacle);
    expect(files.length).toBeLessThanOrEqual(4);
  });
  fc.assert(property, { seed: 4, numRuns: 2000 });
});

const samplesFolder = process.env.MAILWARDEN_SAMPLES;
if (samplesFolder) {
  describe('public samples', () => {
    const read = (path: string): Buffer => readFileSync(join(samplesFolder, path));
    test.for(JSON.parse(read('expected-tnef.json').toString()))(
      'reads $file',
      async ({ file, attachments }) => {
        const message = await parse(filePart('winmail.dat', read(file)));
        expect([names(message.attachments), message.unread]).toEqual([attachments, []]);
        if (attachments.length === 0)
          expect(message.parts.html || message.parts.plain).not.toBe('');
      },
    );
  });
}
