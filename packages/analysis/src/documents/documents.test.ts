import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, expect, it } from 'vitest';
import { inspectFile } from './index.ts';
import { limits } from './limits.ts';
import { join, openXml, pdf, pdfStream, word } from './testing/build-documents.ts';
import { cases } from './testing/cases.ts';

it.each(cases)('reads %s', async (_, file, found) => {
  expect(await inspectFile(file, null)).toMatchObject(found);
});

it.each([
  ['a.pdf', false],
  ['A.PDF. ', false],
  ['scan', false],
  ['a.pdf.docx', true],
])('knows a PDF by its content under the name %j', async (name, hasWrongExtension) => {
  expect(await inspectFile(pdf('<< >>'), name)).toMatchObject({ type: 'pdf', hasWrongExtension });
});

describe('an encrypted PDF', () => {
  const read = (name) =>
    inspectFile(readFileSync(new URL(`testing/encrypted/${name}.pdf`, import.meta.url)), null);

  it.each(['r2-rc4', 'r3-rc4', 'r4-aes', 'r5-aes', 'r6-aes'])(
    'is read if it needs no password: %s',
    async (name) => {
      expect(await read(name)).toMatchObject({
        encrypted: true,
        isFullyRead: true,
        metadata: { title: '請求書' },
        links: ['https://site.example/a'],
        code: [{ source: 'app.alert(1)' }],
      });
    },
  );

  it('shows no ciphertext if it needs one', async () => {
    const found = await read('r6-locked');
    expect(found).toMatchObject({ encrypted: true, gaps: ['password'], links: [] });
    expect(found.metadata).toEqual({});
  });
});

describe('past a limit, a file is not fully scanned', () => {
  const third = Buffer.alloc(limits.unpackedBytes / 2.5);
  const nest = (inner, depth) =>
    depth === 0
      ? inner
      : nest(pdf('<< /F (a.pdf) /EF << /F 2 0 R >> >>', pdfStream(inner)), depth - 1);

  it.each([
    [
      'streams that unpack too far',
      () => pdf('<< >>', pdfStream(third), ...Array(3).fill('<< /F (a.txt) /EF << /F 2 0 R >> >>')),
    ],
    [
      'a part that would unpack too far',
      () => {
        const file = openXml('docx', { 'word/document.xml': 'x'.repeat(100) });
        file.writeUInt32LE(limits.unpackedBytes + 1, file.lastIndexOf('PK\x01\x02') + 24);
        return file;
      },
    ],
    ['documents inside documents', () => nest(pdf('<< >>'), limits.documentDepth + 1)],
    ['arrays inside arrays', () => pdf('<< >>', '['.repeat(100_000))],
    [
      'too many links',
      () => pdf(...Array.from({ length: limits.links + 1 }, (_, index) => `<< /URI (${index}) >>`)),
    ],
  ])('%s', async (_, build) => {
    expect(await inspectFile(build(), null)).toMatchObject({
      gaps: ['limit'],
      verdict: 'notFullyScanned',
    });
  });

  it('a sector chain that loops', async () => {
    const file = word('x'.repeat(5000));
    const directory = file.readUInt32LE(48);
    file.writeUInt32LE(directory, 512 * (file.readUInt32LE(76) + 1) + 4 * directory);
    expect(await inspectFile(file, null)).toMatchObject({
      type: 'doc',
      verdict: 'notFullyScanned',
    });
  });

  it('and what came before the limit is still reported', async () => {
    const file = join(pdf('<< /JS (a) >>'), '2 0 obj', '['.repeat(1000));
    expect(await inspectFile(file, null)).toMatchObject({
      javascript: true,
      verdict: 'suspicious',
    });
  });
});

// Documents that Office and others wrote. They are not part of the repository.
const folder = process.env.MAILWARDEN_SAMPLES;
const samples = folder
  ? JSON.parse(readFileSync(joinPath(folder, 'expected-documents.json'), 'utf8'))
  : [];

it.each(samples)('finds every value of $path', async (expected) => {
  const found = await inspectFile(readFileSync(joinPath(folder, expected.path)), expected.path);
  const values = {
    ...found,
    sha256: found.hashes.sha256,
    embeddedFiles: found.embeddedFiles.length > 0,
    embeddedNames: found.embeddedFiles,
    macroKind: found.code[0]?.kind,
    opensWithoutPassword: found.isFullyRead,
  };
  const { path, container, evidence, password, ...known } = expected;
  expect(values).toMatchObject(
    Object.fromEntries(Object.entries(known).filter(([, value]) => value !== null)),
  );
  expect(found.isFullyRead).toBe(!password);
  expect(found.verdict).not.toBe('malware');
});
