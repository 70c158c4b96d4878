import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMessage } from '../parsing/parse-message.ts';
import { readBody } from '../reading/read-body.ts';
import { joinPieces, splitIntoPieces } from './parts.ts';
import { stripAttachments } from './strip-attachments.ts';

const head =
  'From: a@sender.example\nSubject: =?utf-8?q?caf=C3=A9?=\nMessage-ID: <1@sender.example>\n';
const text = 'Content-Type: text/plain; charset=iso-8859-1\n\nD\xe9j\xe0 vu  \n\n';
const file = (name) =>
  `Content-Type: application/pdf\nContent-Disposition: attachment; filename="${name}"\n\nSECRET\n`;
const multipart = (boundary, parts) =>
  `Content-Type: multipart/mixed; boundary=${boundary}\n\npreamble\n${parts.map((part) => `--${boundary}\n${part}`).join('')}--${boundary}--\n`;
const bytes = (message, eol = '\n') => Buffer.from(message.replaceAll('\n', eol), 'latin1');
const strip = async (message) => {
  const { copy } = await stripAttachments(message, 'Removed.');
  return copy && Buffer.from(copy);
};

test.for(['\n', '\r\n'])(
  'a notice stands in for each file, and the rest stays, with %j',
  async (eol) => {
    const attached = 'Content-Type: message/rfc822\n\nFrom: b@other.example\n\nSECRET\n';
    const copy = await strip(
      bytes(head + multipart('a', [multipart('b', [text, file('x.pdf')]), attached]), eol),
    );
    expect(copy.includes(bytes(head, eol)) && copy.includes(bytes(text, eol))).toBe(true);
    expect(String(copy)).not.toContain('SECRET');
    expect(String(copy).replaceAll(eol, '')).not.toMatch(/[\r\n]/);
    expect(await parseMessage(copy)).toMatchObject({
      attachments: [],
      parts: { plain: expect.stringMatching(/Déjà vu.*x\[\.\]pdf.*Removed/s) },
    });
  },
);

test('a message that is nothing but a file keeps its headers', async () => {
  const parsed = await parseMessage(await strip(bytes(head + file('x.pdf'))));
  expect(parsed).toMatchObject({
    subject: 'café',
    messageId: '<1@sender.example>',
    attachments: [],
  });
});

test('a message without a file has no copy, and two that differ only in their file have two', async () => {
  expect(await strip(bytes(head + multipart('a', [text])))).toBeNull();
  const message = head + multipart('a', [text, file('x.pdf')]);
  expect(await strip(bytes(message))).toEqual(await strip(bytes(message)));
  expect(await strip(bytes(message))).not.toEqual(
    await strip(bytes(message.replace('SECRET', 'OTHER'))),
  );
});

test('a file name cannot put a link or a line of its own in the notice', async () => {
  const name = '=?utf-8?q?a=0Ahttps://collect.example/?=';
  const parsed = await parseMessage(await strip(bytes(head + multipart('a', [text, file(name)]))));
  const { links, fresh } = readBody(parsed.parts);
  expect(links).toEqual([]);
  expect(fresh).toContain('[a https[://]collect[.]example/]');
});

test('any nesting of parts is split without loss, and stripped of every file', async () => {
  const body = fc
    .stringMatching(/^[a-z \n=-]{0,30}$/)
    .map((filler) => `Content-Type: text/plain\n\n${filler.replaceAll('--', '-')}\n`);
  const { part } = fc.letrec((tie) => ({
    part: fc.oneof({ maxDepth: 3 }, body, fc.constant(file('x.pdf')), tie('group')),
    group: fc
      .tuple(
        fc.uuid().map((id) => `b${id}`),
        fc.array(tie('part'), { minLength: 1, maxLength: 3 }),
      )
      .filter(([boundary, parts]) => !parts.join('').includes(boundary))
      .map(([boundary, parts]) => multipart(boundary, parts)),
  }));
  const property = fc.asyncProperty(part, fc.constantFrom('\n', '\r\n'), async (content, eol) => {
    const message = bytes(head + content, eol);
    expect(joinPieces(await splitIntoPieces(message))).toEqual(message);
    expect(String((await strip(message)) ?? message)).not.toContain('SECRET');
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});
