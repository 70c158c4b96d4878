import { expect, test } from 'vitest';
import { contentHash } from '../content-hash.ts';
import { readReport } from './read-report.ts';

const report = (subject, rest) =>
  Buffer.from(`From: ana@company.example\nSubject: ${subject}\n${rest}`);
const plain = (body) => `Content-Type: text/plain; charset=utf-8\n\n${body}\n`;

test.for([
  [
    'Gmail',
    'Fwd: Pay now',
    plain(
      '---------- Forwarded message ---------\nFrom: Bank <\nEve@bad.example>\nSubject: Pay now',
    ),
  ],
  [
    'Outlook',
    'FW: Pay now',
    plain('*From:* ceo@company.example <eve@bad.example>\n*Subject:* Pay now'),
  ],
  [
    'Outlook in French',
    'TR : Pay now',
    plain('De\u00a0: Bank [mailto:eve@bad.example]\nObjet\u00a0: Pay now'),
  ],
  ['a Japanese client', '転送: Pay now', plain('差出人： 銀行 <eve@bad.example>\n件名： Pay now')],
  ['a new subject', 'Is this real?', plain('> From: eve@bad.example\n> Subject: Pay now')],
  [
    'HTML alone',
    'Fwd: Fwd: Pay now',
    'Content-Type: text/html\n\n<div>Odd</div><div><b>From:</b> Bank &lt;eve@bad.example&gt;<br><b>Subject:</b> Pay now</div>',
  ],
])('an inline forward tells sender and subject: %s', async ([, subject, rest]) => {
  expect((await readReport(report(subject, rest))).forwarded).toMatchObject([
    { from: 'eve@bad.example', subject: 'Pay now' },
  ]);
});

test('an attached message is known by its content', async () => {
  const original = 'From: eve@bad.example\nSubject: Pay now\nMessage-ID: <1@bad.example>\n\nNow.\n';
  const rest = `Content-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: message/rfc822\n\n${original}\n--b--\n`;
  expect((await readReport(report('Odd', rest))).forwarded).toEqual([
    {
      contentHash: contentHash(Buffer.from(original)),
      messageId: '<1@bad.example>',
      from: 'eve@bad.example',
      subject: 'Pay now',
    },
  ]);
});

test('a message that forwards nothing is no report', async () => {
  expect((await readReport(report('Thanks', plain('For your help.')))).forwarded).toEqual([]);
});
