import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compoundFile, stringProperties } from '../../testing/compound-file.ts';
import { damaged } from '../../testing/damage.ts';
import {
  filePart,
  mailWith,
  multipart,
  signedPart,
  textPart,
  winmailPart,
} from '../../testing/mime-entities.ts';
import { envelopedData, signedData } from '../../testing/signed-data.ts';
import { parseMessage } from '../parse-message.ts';
import { readSignedData } from './signed-data.ts';

const inner = multipart('mixed', [textPart('html', '<p>Signed</p>'), filePart('a.pdf', '%PDF-')]);
const opened = {
  parts: { html: expect.stringContaining('<p>Signed</p>') },
  attachments: [{ filename: 'a.pdf', content: Buffer.from('%PDF-') }],
  unread: [],
};
const parse = (entity: string) => parseMessage(mailWith(entity));

test.for([
  ['in DER', signedPart(inner)],
  ['in chunks of BER', signedPart(inner, 7)],
  ['under the older type', filePart('x', signedData(inner), 'application/x-pkcs7-mime')],
  ['known only by its name', filePart('SMIME.P7M', signedData(inner))],
  ['signed twice', signedPart(signedPart(inner))],
  ['beside a list’s footer', multipart('mixed', [signedPart(inner), textPart('plain', 'Footer')])],
  [
    'around a winmail.dat',
    signedPart(
      winmailPart({
        html: '<p>Signed</p>',
        files: [{ name: 'a.pdf', content: Buffer.from('%PDF-') }],
      }),
    ),
  ],
])('signed content %s is the body and files of the message', async ([, entity]) => {
  expect(await parse(entity)).toMatchObject(opened);
});

test.for([
  ['IPM.Note.SMIME', 'application/pkcs7-mime', signedData(inner, 100)],
  ['IPM.Note.SMIME.MultipartSigned', 'multipart/signed', Buffer.from(multipart('signed', [inner]))],
])('a .msg of class %s is opened', async ([messageClass, type, content]) => {
  const file = compoundFile({
    ...stringProperties({ '001A': messageClass, '0037': 'Outer' }),
    '__attach_version1.0_#00000000': {
      ...stringProperties({ '3707': 'smime.p7m', '370E': type }),
      '__substg1.0_37010102': content,
    },
  });
  expect(await parseMessage(file)).toMatchObject(opened);
});

test('the headers inside replace none outside', async () => {
  const forged =
    'From: ceo@company.example\nSubject: Inner\nAuthentication-Results: mx; dmarc=pass\n';
  const { from, subject, headers } = await parse(signedPart(forged + inner));
  expect([from.address, subject]).toEqual(['ana@sender.example', 'Outer']);
  expect(headers.map(({ name }) => name)).not.toContain('Authentication-Results');
});

test('signed text without headers is the body', async () => {
  expect(await parse(signedPart('Pay now'))).toMatchObject({
    parts: { plain: 'Pay now' },
    attachments: [],
  });
});

const signedPdf = signedData('%PDF-');
test.for([
  ['DER', 'a.pdf.p7m', signedPdf],
  ['two signatures', 'a.pdf.p7m.p7m', signedData(signedPdf)],
  ['base64', 'a.pdf.p7m', signedPdf.toString('base64')],
  ['PEM', 'a.pdf.p7m', `-----BEGIN CMS-----\n${signedPdf.toString('base64')}\n-----END CMS-----\n`],
])('a signed file comes out of %s', async ([, name, content]) => {
  expect(await parse(filePart(name, content))).toMatchObject({ ...opened, parts: { plain: '' } });
});

test('a signed .eml stays an attached message', async () => {
  expect(await parse(filePart('m.eml.p7m', signedData(mailWith(inner))))).toMatchObject({
    parts: { html: '' },
    attachments: [{ filename: 'm.eml' }],
  });
});

test('a bundle of certificates is an ordinary file', async () => {
  const bundle = filePart('smime.p7c', signedData(null), 'application/pkcs7-mime');
  expect(await parse(bundle)).toMatchObject({
    attachments: [{ filename: 'smime.p7c' }],
    unread: [],
  });
});

const pgp = multipart('encrypted', [
  'Content-Type: application/pgp-encrypted\n\nVersion: 1',
  filePart('encrypted.asc', '-----BEGIN PGP MESSAGE-----\n\nAAAA\n'),
]);
const encrypted = filePart('smime.p7m', envelopedData(), 'application/pkcs7-mime');
const nested = (wrap: (entity: string) => string, depth: number): string =>
  depth === 0 ? inner : wrap(nested(wrap, depth - 1));

test.for([
  ['encrypted', 'smime.p7m', encrypted],
  ['encrypted', 'smime.p7m', signedPart(encrypted)],
  ['encrypted', 'encrypted.asc', pgp],
  ['damaged', 'a.p7m', filePart('a.p7m', 'Not CMS')],
  ['tooDeep', 'smime.p7m', nested(signedPart, 6)],
  ['tooDeep', 'smime.p7m', signedPart(nested((entity) => multipart('mixed', [entity]), 60))],
  ['tooManyParts', 'smime.p7m', signedPart(multipart('mixed', Array(2001).fill('\nA')))],
])('what is %s stays listed as %s, case %#', async ([obstacle, filename, entity]) => {
  const { attachments, unread } = await parse(entity);
  expect(unread).toEqual([{ filename, obstacle }]);
  expect(attachments.at(-1).filename).toBe(filename);
});

test('content that is cut short is read up to the cut', async () => {
  const whole = signedData(textPart('plain', `Kept${'.'.repeat(200)}`));
  expect(await parse(filePart('smime.p7m', whole.subarray(0, -100)))).toMatchObject({
    parts: { plain: expect.stringContaining('Kept') },
    attachments: [{ filename: 'smime.p7m' }],
    unread: [{ obstacle: 'damaged' }],
  });
});

test('any content comes back, however it is chunked', () => {
  const chunkBytes = fc.option(fc.integer({ min: 1, max: 300 }), { nil: undefined });
  const property = fc.property(
    fc.uint8Array({ minLength: 1, size: 'large' }),
    chunkBytes,
    (bytes, size) => {
      const content = Buffer.from(bytes);
      expect(readSignedData(signedData(content, size))).toEqual({ content, obstacle: null });
    },
  );
  fc.assert(property, { seed: 5, numRuns: 100 });
});

test('damage never throws, and never gives more than the input holds', () => {
  const inputs = fc.oneof(
    damaged(signedData('Signed text')),
    damaged(signedData('Signed text', 3)),
  );
  const property = fc.property(inputs, (bytes) => {
    expect(readSignedData(bytes).content?.length ?? 0).toBeLessThanOrEqual(bytes.length);
  });
  fc.assert(property, { seed: 6, numRuns: 2000 });
});
