import { expect, test } from 'vitest';
import { parseMessage } from '../parsing/parse-message.ts';
import { encapsulatedHtml } from '../testing/compressed-rtf.ts';
import {
  filePart,
  mailWith,
  multipart,
  signedPart,
  textPart,
  winmailPart,
} from '../testing/mime-entities.ts';
import { tnef } from '../testing/tnef.ts';
import { stripAttachments } from './strip-attachments.ts';

const html = '<p>Déjà vu</p>';
const file = { name: 'x.pdf', content: Buffer.from('SECRET') };
const bodyAndFile = multipart('mixed', [
  multipart('alternative', [textPart('plain', 'Déjà vu'), textPart('html', html)]),
  filePart(file.name, file.content),
]);

async function strip(entity: string): Promise<Buffer | null> {
  const { copy } = await stripAttachments(mailWith(entity), 'Removed.');
  return copy && Buffer.from(copy);
}

test.for([
  ['signed mail', signedPart(bodyAndFile)],
  ['mail that is signed twice', signedPart(signedPart(bodyAndFile), 50)],
  ['a winmail.dat', winmailPart({ rtf: encapsulatedHtml(html), files: [file] })],
  [
    'a winmail.dat beside a file',
    multipart('mixed', [winmailPart({ html }), filePart(file.name, file.content)]),
  ],
  [
    'a damaged winmail.dat',
    filePart('winmail.dat', tnef({ html, files: [file, file] }).subarray(0, -10)),
  ],
])('%s keeps its body and loses its files', async ([, entity]) => {
  const copy = await strip(entity);
  expect(await parseMessage(copy)).toMatchObject({
    subject: 'Outer',
    parts: { html: expect.stringMatching(/<p>Déjà vu<\/p>.*x\[\.\]pdf.*Removed/s) },
    attachments: [],
    envelopes: [],
  });
  expect(await strip(entity)).toEqual(copy);
});

test.for([
  ['signed mail', signedPart(textPart('html', html))],
  ['a winmail.dat', multipart('mixed', [textPart('plain', 'Hi'), winmailPart({ html })])],
])('%s without a file has no copy', async ([, entity]) => {
  expect(await strip(entity)).toBeNull();
});
