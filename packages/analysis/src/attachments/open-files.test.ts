import { isScanGap } from '@mailwarden/domain';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import {
  openXml,
  pdf,
  relationship,
  vbaProject,
  word,
} from '../documents/testing/build-documents.ts';
import { colleague, composeMail, type Mail, workspace } from '../testing/compose-mail.ts';
import { analysisOf } from '../testing/mail-fixtures.ts';
import { qrCode } from '../testing/qr-code.ts';

const inert = Buffer.from('inert');
const signInPage = '<form action="https://collect.test/"><input type="password"></form>';

function judge(mail: Mail) {
  return analysisOf(composeMail(mail), workspace);
}

function zip(files: Record<string, Uint8Array>): Buffer {
  return Buffer.from(zipSync(files));
}

/** Changes a field of the first entry in the central directory. */
function patched(archive: Buffer, offset: number, value: number): Buffer {
  archive.writeUInt32LE(value, archive.indexOf('PK\x01\x02') + offset);
  return archive;
}

const locked = (archive: Buffer) => patched(archive, 8, 0x80001);
const declaring = (size: number, archive: Buffer) => patched(archive, 24, size);
const nested = (depth: number): Buffer => zip({ 'a.zip': depth > 1 ? nested(depth - 1) : inert });
const many = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.txt`, inert]));

it.each([
  ['malware', 'executableAttachment', 'a.zip', zip({ 'invoice.js': inert })],
  [
    'malware',
    'executableAttachment',
    'a.zip',
    zip({ '../a.exe': inert, '[Content_Types].xml': inert }),
  ],
  ['malware', 'executableAttachment', 'a.zip', locked(zip({ 'a.lnk': inert }))],
  [
    'malware',
    'programAsDocument',
    'a.bin',
    zip({ 'b.zip': zip({ 'c.pdf': Buffer.from('MZ\0') }) }),
  ],
  ['malware', 'disguisedAttachment', 'a.eml', composeMail({ file: ['a.pdf.exe', inert] })],
  ['malware', 'attachedDropper', 'a.html', '<script>a.href=new Blob([atob(x)]);a.click()</script>'],
  ['phishing', 'attachedSignInPage', 'a.htm', signInPage],
  ['phishing', 'attachedSignInPage', 'a.htm', Buffer.from(`\ufeff${signInPage}`, 'utf16le')],
  ['phishing', 'attachedRedirect', 'a.svg', '<svg><script>location.href=u</script></svg>'],
  ['phishing', 'lookAlikeLink', 'a.html', '<a href="https://paypa1.test/">Open</a>'],
  ['legit', 'executableAttachment', 'project.zip', zip({ ...many(5), 'build.bat': inert })],
  ['legit', 'nothingSuspicious', 'photos.zip', zip(many(3))],
  [
    'legit',
    'nothingSuspicious',
    'report.html',
    `${'Figures. '.repeat(50)}<script>location.href=u</script>`,
  ],
])('is %s by %s: %s', async (verdict, code, name, content) => {
  const analysis = await judge({ file: [name, content] });
  expect([analysis.verdict, analysis.reasons[0]?.code]).toEqual([verdict, code]);
});

const withMacro = (source: string) => word('Text', { Macros: vbaProject(source) });
const autoOpen = withMacro('Sub AutoOpen()\nEnd Sub');
const template = (url: string) =>
  openXml('docx', { 'word/_rels/settings.xml.rels': relationship('attachedTemplate', url) });

it.each<[string, string, Mail, Buffer]>([
  ['malware', 'documentAttacks', colleague, withMacro("Sub AutoOpen()\n' powershell\nEnd Sub")],
  ['malware', 'documentRunsOnOpening', { dmarc: 'none' }, autoOpen],
  ['malware', 'documentRunsOnOpening', { dmarc: 'pass', html: 'Click Enable Content' }, autoOpen],
  ['legit', 'documentRunsOnOpening', { dmarc: 'pass' }, autoOpen],
  ['legit', 'documentHasMacros', {}, withMacro('Sub Total()\nEnd Sub')],
  ['malware', 'documentLoadsTemplate', {}, template('https://evil.test/a.dotm')],
  ['legit', 'nothingSuspicious', {}, template('https://files.shop.test/a.dotx')],
  ['phishing', 'lookAlikeLink', {}, pdf('<< /A << /S /URI /URI (https://paypa1.test/) >> >>')],
  ['legit', 'fileUnreadable', {}, pdf('<< >>').subarray(0, -8)],
])('is %s by %s, for a document from %j', async (verdict, code, mail, content) => {
  const analysis = await judge({ ...mail, file: ['document', content] });
  expect([analysis.verdict, analysis.reasons[0]?.code]).toEqual([verdict, code]);
});

it('lets a colleague send a page with a sign-in form', async () => {
  expect((await judge({ ...colleague, file: ['a.htm', signInPage] })).verdict).toBe('legit');
});

it.each([
  ['fileEncrypted', 'a password', locked(zip({ 'a.txt': inert }))],
  ['fileUnreadable', 'a cut', zip({ 'a.txt': inert }).subarray(0, 40)],
  ['fileUnsupported', 'another format', 'MSWIM\0\0\0'],
  ['fileUnreadable', 'a size that lies', declaring(10, zip({ 'a.txt': Buffer.alloc(1e6) }))],
  ['filePastLimits', 'its unpacked size', declaring(2 ** 30, zip({ 'a.txt': inert }))],
  ['fileTooManyParts', 'its number of files', zip(many(1001))],
  ['fileTooDeep', 'its depth', nested(4)],
])('says %s, and never that all is well, for %s', async (code, _name, content) => {
  const { verdict, reasons } = await judge({ file: ['a.zip', content] });
  expect(verdict).toBe('legit');
  expect(reasons).toMatchObject([{ code, tone: 'caution' }]);
});

it('finds the program in a damaged archive, or says that it was not fully scanned', async () => {
  const whole = zip({ 'a.txt': inert, 'b.exe': Buffer.from('MZ\0 inert') });
  const damage = fc.tuple(fc.integer({ min: 4, max: whole.length - 23 }), fc.nat(255));
  const property = fc.asyncProperty(damage, async ([offset, value]) => {
    const archive = Buffer.from(whole).fill(value, offset, offset + 1);
    const { reasons } = await judge({ file: ['a.zip', archive] });
    expect(reasons.some((reason) => isScanGap(reason) || /Attachment$/.test(reason.code))).toBe(
      true,
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

it('reads the link in a QR code, attached or written into the markup', async () => {
  const png = await qrCode('https://enrol.test/mfa');
  const [from, text] = ['IT Support <a@evil.test>', 'Scan the QR code to keep your access.'];
  const inline = `${text}<img src="data:image/png;base64,${png.toString('base64')}">`;

  for (const mail of [{ html: text, file: ['code.png', png] }, { html: inline }]) {
    const { verdict, reasons, message } = await judge({ from, ...mail });
    expect(verdict).toBe('phishing');
    expect(reasons).toContainEqual({
      code: 'linkInQrCode',
      tone: 'threat',
      params: { domain: 'enrol.test' },
    });
    expect(message.links).toEqual([{ url: 'https://enrol.test/mfa', target: null, text: null }]);
  }
  expect((await judge({ html: 'Your ticket', file: ['a.png', png] })).verdict).toBe('legit');
  expect((await judge({ file: ['a.png', png.subarray(0, 60)] })).verdict).toBe('legit');
});
