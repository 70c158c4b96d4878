import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { rar5, tar } from '../archives/testing/build-archives.ts';
import { previewMessage } from '../content/preview.ts';
import { blankBitmap, toPng } from '../documents/pictures/bitmap.ts';
import { openXml, pdfPages, word } from '../documents/testing/build-documents.ts';
import { docx, line, run } from '../documents/testing/text-cases.ts';
import {
  alarmOf,
  codesOf,
  coworker,
  filler,
  fraud,
  from,
  judge,
  lure,
  lureLink,
  privatePerson,
  stranger,
  swindle,
} from '../testing/arrivals.ts';
import { encapsulatedHtml } from '../testing/compressed-rtf.ts';
import {
  filePart,
  mailWith,
  multipart,
  signedPart,
  textPart,
  winmailPart,
} from '../testing/mime-entities.ts';
import { qrCode } from '../testing/qr-code.ts';
import { envelopedData } from '../testing/signed-data.ts';

const beside = (...parts) => multipart('mixed', [textPart('plain', 'See attached.'), ...parts]);
const attached = (text) =>
  `Content-Type: message/rfc822\n\n${mailWith(textPart('plain', text), 'Inner')}`;
const event = (text) =>
  textPart(
    'calendar',
    `BEGIN:VCALENDAR\nBEGIN:VEVENT\n${`DESCRIPTION:${text.replaceAll(',', '\\,')}`.replace(/.{60}/g, '$&\n ')}\nEND:VEVENT\nEND:VCALENDAR`,
  );
const wordFile = (text, parts) => docx(`<w:p>${run(text)}</w:p>`, parts);
const pdfFile = (text) =>
  pdfPages([
    `BT /F 8 Tf 20 800 Td ${text
      .match(/\S.{0,90}(?=\s|$)/g)
      .map((each) => `(${each}) Tj 0 -10 Td`)
      .join(' ')} ET`,
  ]);

const carriers = {
  'an invitation': (text) => multipart('alternative', [textPart('plain', 'Invited.'), event(text)]),
  'an attached message': (text) => beside(attached(text)),
  'signed mail': (text) => signedPart(textPart('plain', text)),
  'a winmail.dat': (text) => beside(winmailPart({ rtf: encapsulatedHtml(`<p>${text}</p>`) })),
  'a PDF': (text) => beside(filePart('a.pdf', pdfFile(text))),
  'a .docx': (text) => beside(filePart('a.docx', wordFile(text))),
  'a .doc': (text) => beside(filePart('a.doc', word(text))),
  'an RTF file': (text) => beside(filePart('a.rtf', `{\\rtf1 ${text}}`)),
  'a text file in gzip': (text) => beside(filePart('a.txt.gz', gzipSync(text))),
  'a page in a .tgz': (text) =>
    beside(filePart('a.tgz', gzipSync(tar({ 'a.html': Buffer.from(text) })))),
  'a PDF in a RAR': (text) => beside(filePart('a.rar', rar5({ 'a.pdf': pdfFile(text) }))),
  'a PDF in a winmail.dat in signed mail': (text) =>
    signedPart(beside(winmailPart({ files: [{ name: 'a.pdf', content: pdfFile(text) }] }))),
};

describe.each(Object.entries(carriers))('in %s', (_name, carry) => {
  it('a lure is phishing, and its link is listed', async () => {
    expect(await judge(stranger, carry(`${lure} ${lureLink}`))).toMatchObject({
      verdict: 'phishing',
      message: { links: [{ url: lureLink }] },
    });
  });

  it('a swindle is a scam', async () => {
    expect((await judge(privatePerson, carry(swindle))).verdict).toBe('scam');
  });

  it('an impostor’s request is spear phishing', async () => {
    const impostor = from('Zoé Martin', 'zoe.test@gmail.com');
    expect((await judge(impostor, carry(fraud))).verdict).toBe('spearPhishing');
  });

  it('honest words are fully scanned, and shown in the preview', async () => {
    const entity = carry('Lunch is at noon.');
    expect(codesOf(await judge(stranger, entity))).toEqual(['authenticated', 'nothingSuspicious']);
    expect(JSON.stringify(await previewMessage(mailWith(entity), undefined))).toContain(
      'Lunch is at noon.',
    );
  });
});

it('a reason names the file in which the words are', async () => {
  const { reasons } = await judge(privatePerson, carriers['a PDF'](swindle));
  expect(reasons).toContainEqual({
    code: 'wordsInFile',
    tone: 'threat',
    params: { filename: 'a.pdf' },
  });
});

it('a QR code in a document leads where a link would', async () => {
  const file = wordFile(lure, { 'word/media/image1.png': await qrCode('quota-portal.test/owa') });
  const analysis = await judge(stranger, beside(filePart('a.docx', file)));
  expect(alarmOf(analysis)).toContain('linkInQrCode');
  expect(analysis.message.links).toMatchObject([{ target: 'http://quota-portal.test/owa' }]);
});

it('a colleague who attaches a lure is showing it, and its link can still be searched', async () => {
  const analysis = await judge(coworker, beside(attached(`${lure} https://paypa1.test/`)));
  expect(alarmOf(analysis)).toBeNull();
  expect(analysis.message.links).toMatchObject([{ url: 'https://paypa1.test/' }]);
});

it.each([
  ['a CV', privatePerson, 'Sam Reed, WhatsApp 555 0100. 2024: part-time position in a bookshop.'],
  [
    'a contract',
    privatePerson,
    `${filler.repeat(100)} The client will make a wire transfer today. Our attorney keeps each payment confidential.`,
  ],
  [
    'an invoice',
    from('Billing', 'billing@reed.test'),
    'Invoice 12. Payment is overdue: settle it immediately to avoid interest. www.reed-shop.test',
  ],
  [
    'a manual',
    stranger,
    `${filler.repeat(200)} To verify your account, see https://help.pages.dev/`,
  ],
])('%s is no threat for the words that it must have', async (_name, sender, text) => {
  expect(alarmOf(await judge(sender, beside(filePart('a.docx', wordFile(text)))))).toBeNull();
});

describe('what goes unread', () => {
  const picture = (width, height) => filePart(`${width}.png`, toPng(blankBitmap(width, height)));
  const pictures = (count) => Array.from({ length: count }, (_, index) => picture(30 + index, 30));
  const workbook = (count) => {
    const cells = Array.from(
      { length: count },
      (_, index) => `<c><f>HYPERLINK("https://a.test/${index}")</f></c>`,
    );
    return filePart(
      'a.xlsx',
      openXml('xlsx', { 'xl/worksheets/sheet1.xml': `<w>${cells.join('')}</w>` }),
    );
  };
  const nested = (depth) =>
    `Content-Type: message/rfc822\n\nSubject: a\n${depth > 1 ? beside(nested(depth - 1)) : '\nHi'}`;

  it.each([
    ['tooMuchText', textPart('plain', filler.repeat(20_000))],
    ['fileTooMuchText', beside(filePart('a.pdf', pdfPages(Array(101).fill(line('Page')))))],
    ['tooManyImages', beside(...pictures(101))],
    ['imageTooLarge', beside(picture(6100, 6100))],
    ['fileTooManyLinks', beside(workbook(5001))],
    ['fileTooDeep', beside(nested(4))],
    ['fileUnsupported', beside(filePart('plan.dwg', 'AC1032\0\0\0'))],
    ['fileEncrypted', filePart('smime.p7m', envelopedData(), 'application/pkcs7-mime')],
    [
      'fileEncrypted',
      textPart('plain', '-----BEGIN PGP MESSAGE-----\n\nhQEM\n-----END PGP MESSAGE-----'),
    ],
  ])('is told as %s, and never beside “nothing suspicious”', async (code, entity) => {
    expect(codesOf(await judge(stranger, entity))).toEqual(['authenticated', code]);
  });

  it('is nothing, for a workbook with 1,500 links, a signature or a recording', async () => {
    const files = [workbook(1500), filePart('smime.p7s', '0\x80\0'), filePart('call.mp3', 'ID3\0')];
    expect(codesOf(await judge(stranger, beside(...files)))).toContain('nothingSuspicious');
  });

  it('does not include a QR code behind twenty other images', async () => {
    const entity = beside(...pictures(20), filePart('code.png', await qrCode(lureLink)));
    expect((await judge(stranger, entity)).message.links).toMatchObject([{ url: lureLink }]);
  });
});
