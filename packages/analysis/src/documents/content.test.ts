import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { inspectFile, isOpenDocument, readDocumentContent } from './index.ts';
import { contentLimits, limits, newAllowance } from './limits.ts';
import {
  excel,
  join,
  openDocument,
  pdf,
  pdfPages,
  pdfStream,
  u16,
  u32,
  wide,
  word,
} from './testing/build-documents.ts';
import { attached, link } from './testing/case.ts';
import { cases } from './testing/cases.ts';
import { docx, line, run, textCases } from './testing/text-cases.ts';

const read = (file: Buffer, left = newAllowance()) => readDocumentContent(file, null, left);
const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));
const encrypted = (name: string): Buffer =>
  readFileSync(new URL(`testing/encrypted/${name}.pdf`, import.meta.url));
const withLinks = (count: number): Buffer =>
  word(times(count, (index) => `\x13HYPERLINK "${link}${index}"\x15`).join(''));

afterEach(() => vi.restoreAllMocks());

it.each(textCases)('reads %s', async (_, file, text) => {
  expect(await read(file)).toMatchObject({ text, obstacles: [] });
});

it.each(cases)('inspects %s as the inspector does', async (_, file) => {
  expect((await read(file)).inspection).toEqual(await inspectFile(file, null));
});

describe('an OpenDocument file', () => {
  const file = openDocument('spreadsheet', {
    'content.xml': `<text:a xlink:href="${link}"/><draw:image xlink:href="Pictures/a.png"/>
      <table:table-cell table:formula="of:=HYPERLINK(&quot;https://b.example/&quot;)"/>
      <script:event-listener script:event-name="dom:load"/>`,
    'Basic/Standard/Module1.xml': '<script:module>Sub Main</script:module>',
  });

  it('gives its links and macros', async () => {
    expect(isOpenDocument(file)).toBe(true);
    expect((await read(file)).inspection).toMatchObject({
      type: 'ods',
      links: [link, 'https://b.example/'],
      code: [{ name: 'Module1', source: 'Sub Main' }],
      automaticActions: ['OnLoad'],
    });
  });

  it('is no document to the inspector', async () => {
    expect(await inspectFile(file, 'a.ods')).toMatchObject({ type: null, gaps: ['unreadable'] });
  });
});

describe('names the true cause', () => {
  const long = 'x'.repeat(contentLimits.characters + 1);
  const nest = (depth: number): Buffer =>
    docx('', depth ? { 'word/embeddings/a': nest(depth - 1) } : {});
  const image = (fields: string): string => `<< /Subtype /Image ${fields} >>\nstream\nx\nendstream`;
  const page = line('Text');

  it.each([
    ['tooManyLinks', ['limit'], () => withLinks(limits.links + 1)],
    ['tooDeep', ['limit'], () => nest(limits.documentDepth + 1)],
    ['tooMuchCode', ['limit'], () => word(`\x13DDE ${'x'.repeat(limits.codeLength + 1)}\x15`)],
    [
      'tooManyParts',
      ['limit'],
      () =>
        docx(
          '',
          Object.fromEntries(
            times(limits.listed + 1, (index) => [`word/embeddings/${index}.txt`, '']),
          ),
        ),
    ],
    ['encrypted', ['password'], () => encrypted('r6-locked')],
    [
      'encrypted',
      ['password'],
      () => openDocument('text', { 'META-INF/manifest.xml': '<manifest:encryption-data />' }),
    ],
    ['damaged', ['unreadable'], () => word('Text').subarray(0, 600)],
    ['damaged', ['unreadable'], () => docx('').subarray(0, 100)],
    ['unsupported', ['unreadable'], () => join('Plain text')],
    ['unsupported', ['embedded'], () => docx('', { 'word/embeddings/a.7z': '7z' })],
    ['tooMuchText', [], () => docx(run(long))],
    ['tooMuchText', [], () => pdfPages(times(contentLimits.pdfPages + 1, () => page))],
    ['imageTooLarge', [], () => pdfPages([page], [image('/Width 9000 /Height 9000')])],
    [
      'tooManyImages',
      [],
      () =>
        pdfPages(
          [page],
          times(5, () => image('/Width 6000 /Height 6000')),
        ),
    ],
    ['unsupported', [], () => pdfPages([page], [image('/Width 50 /Height 50 /Filter /JPXDecode')])],
    ['damaged', [], () => pdf('<< >>')],
  ])('%s, where the inspector’s gaps are %j', async (obstacle, gaps, build) => {
    expect(await read(build())).toMatchObject({ obstacles: [obstacle], inspection: { gaps } });
  });

  it.each([
    ['as many links as are allowed', () => withLinks(limits.links)],
    ['as much text as is allowed', () => docx(run(long.slice(1)))],
    ...['r2-rc4', 'r3-rc4', 'r4-aes', 'r5-aes', 'r6-aes'].map((name) => [
      `a PDF that is encrypted, but needs no password: ${name}`,
      () => encrypted(name),
    ]),
  ])('and none for %s', async (_, build) => {
    expect((await read(build())).obstacles).toEqual([]);
  });

  it('and keeps the text before the limit', async () => {
    expect((await read(docx(run(long)))).text).toBe(long.slice(1));
  });
});

describe('the allowance', () => {
  it('pays for the bytes unpacked, and not for the number of parts', async () => {
    const left = { files: 1, bytes: 100_000 };
    const { obstacles } = await read(docx('', { 'word/a.bin': Buffer.alloc(60_000) }), left);
    expect([obstacles, left.files]).toEqual([[], 1]);
    expect(left.bytes).toBeLessThan(40_000);
  });

  it('keeps a page that unpacks too far from pdf.js, and the earlier pages are read', async () => {
    const file = pdfPages([line('First'), join(Buffer.alloc(200_000, ' '), line('Second'))]);
    expect(await read(file, { files: 1, bytes: 100_000 })).toMatchObject({
      text: 'First',
      obstacles: ['tooLarge'],
    });
  });

  it('goes to the text of a PDF before its images', async () => {
    const image = pdfStream(Buffer.alloc(250_000), '/Subtype /Image /Width 500 /Height 500');
    const file = pdfPages([`/X0 Do ${line('Text')}`], [image]);
    expect(await read(file, { files: 1, bytes: 100_000 })).toMatchObject({
      text: 'Text',
      obstacles: ['tooLarge'],
    });
  });

  it('pays once for a file inside a PDF', async () => {
    const file = attached('a.txt', Buffer.alloc(60_000));
    expect((await read(file, { files: 1, bytes: 100_000 })).obstacles).not.toContain('tooLarge');
  });
});

describe('properties', () => {
  const phrase = fc.stringMatching(/^[a-zé請]{1,20}( [a-zé請]{1,20}){0,3}$/);

  it('a paragraph reads the same however it is split into runs', async () => {
    const property = fc.asyncProperty(phrase, fc.nat(), fc.nat(), async (text, one, other) => {
      const [first, second] = [one % text.length, other % text.length].sort((a, b) => a - b);
      const runs = [text.slice(0, first), text.slice(first, second), text.slice(second)];
      const file = docx(`<w:p>${runs.map((piece) => run(piece)).join('')}</w:p>`);
      expect((await read(file)).text).toBe(text);
    });
    await fc.assert(property, { seed: 20261, numRuns: 50 });
  });

  it('an old workbook’s strings come back wherever their records are continued', async () => {
    const strings = fc.array(fc.tuple(phrase, fc.nat()), { minLength: 1 });
    const property = fc.asyncProperty(strings, async (all) => {
      const records = [[0xfc, u32(all.length, all.length)]];
      for (const [text, place] of all) {
        const cut = place % text.length;
        records.at(-1).push(u16(text.length), '\x01', wide(text.slice(0, cut)));
        records.push([0x3c, '\x01', wide(text.slice(cut))]);
      }
      expect((await read(excel(...records))).text).toBe(all.map(([text]) => text).join('\n'));
    });
    await fc.assert(property, { seed: 20261, numRuns: 50 });
  });

  it('damage never throws or prints, and never yields text that a database would refuse', async () => {
    const printing = (['log', 'info', 'warn', 'error'] as const).map((name) =>
      vi.spyOn(console, name),
    );
    const files = fc.constantFrom(...textCases.map(([, file]) => file));
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 10 });
    const property = fc.asyncProperty(files, edits, async (original, changes) => {
      const file = Buffer.from(original);
      for (const [place, byte] of changes) file[place % file.length] = byte;
      expect((await read(file)).text).not.toMatch(/\0|\p{Surrogate}/u);
    });
    await fc.assert(property, { seed: 20261, numRuns: 600 });
    expect(printing.flatMap(({ mock }) => mock.calls)).toEqual([]);
  });
});
