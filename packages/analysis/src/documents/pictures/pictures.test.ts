import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { prepareZXingModule, readBarcodes, writeBarcode } from 'zxing-wasm/full';
import { compoundFile } from '../../testing/compound-file.ts';
import { readDocumentContent } from '../index.ts';
import { contentLimits, newAllowance } from '../limits.ts';
import {
  excel,
  join,
  openDocument,
  openXml,
  pdfPages,
  pdfStream,
  slideRecord,
  word,
} from '../testing/build-documents.ts';
import { link } from '../testing/case.ts';
import { docx, line } from '../testing/text-cases.ts';
import { blankBitmap, enlarge, toPng } from './bitmap.ts';

const wasm = createRequire(import.meta.url).resolve('zxing-wasm/full/zxing_full.wasm');
prepareZXingModule({ overrides: { wasmBinary: readFileSync(wasm) } });

const { symbol } = await writeBarcode(link, { format: 'QRCode' });
/** One pixel for each module, with no margin. */
const code = { width: symbol.width, height: symbol.height, pixels: Buffer.from(symbol.data) };
const side = code.width;
const png = toPng(enlarge(code, 6, 4));

const read = (file: Buffer) => readDocumentContent(file, null, newAllowance());

async function scan(file: Buffer): Promise<string[]> {
  const { images, obstacles } = await read(file);
  expect(obstacles).toEqual([]);
  const found = await Promise.all(
    images.map((each) => readBarcodes(each, { formats: ['QRCode'] })),
  );
  return found.flat().map(({ text }) => text);
}

function bitsOfCode(): Buffer {
  const rowSize = Math.ceil(side / 8);
  const bits = Buffer.alloc(rowSize * side);
  for (const [index, grey] of code.pixels.entries()) {
    const [x, y] = [index % side, Math.floor(index / side)];
    if (grey) bits[y * rowSize + (x >> 3)] |= 0x80 >> (x & 7);
  }
  return bits;
}

const imageFields = `/Subtype /Image /Width ${side} /Height ${side}`;
const greyFields = `${imageFields} /ColorSpace /DeviceGray /BitsPerComponent 8`;
/** After text, since pdf.js must get past a font to reach the picture. */
const placed = (drawing: string): string => `${line('Scan')} q 150 0 0 150 72 400 cm ${drawing} Q`;
const pdfWith = (...objects: Buffer[]): Buffer => pdfPages([placed('/X0 Do')], objects);
const rectangles = [...code.pixels].flatMap((grey, index) =>
  grey ? [] : `${index % side} ${side - Math.floor(index / side)} 1 1 re`,
);
const blip = (type: number, picture: Buffer): Buffer =>
  slideRecord(0x6e00, type, Buffer.alloc(17), picture);
const pngBlip = blip(0xf01e, png);

describe('a QR code can be scanned from', () => {
  it.each([
    ['a PDF’s tiny bitmap', pdfWith(pdfStream(code.pixels, greyFields))],
    [
      'a PDF’s 1-bit bitmap',
      pdfWith(
        pdfStream(bitsOfCode(), `${imageFields} /ColorSpace /DeviceGray /BitsPerComponent 1`),
      ),
    ],
    ['a PDF’s image mask', pdfWith(pdfStream(bitsOfCode(), `${imageFields} /ImageMask true`))],
    [
      'a PDF’s black image, shaped by its transparency',
      pdfWith(
        pdfStream(Buffer.alloc(side * side), `${greyFields} /SMask 4 0 R`),
        pdfStream(Buffer.from(code.pixels.map((grey) => 255 - grey)), greyFields),
      ),
    ],
    [
      'a PDF’s inline image',
      pdfPages([
        placed(
          `BI /W ${side} /H ${side} /CS /G /BPC 8 /F /AHx ID ${code.pixels.toString('hex')}> EI`,
        ),
      ]),
    ],
    [
      'a PDF’s rectangles, filled one by one',
      pdfPages([`${line('Scan')} 3 0 0 3 72 400 cm ${rectangles.join(' f ')} f`]),
    ],
    [
      'a PDF’s rectangles, in a form on a dark page',
      pdfPages(
        ['0 0 595 842 re f /X0 Do'],
        [
          pdfStream(
            `1 g -4 -4 50 50 re f 0 0 0.4 rg ${rectangles.join(' ')} f*`,
            '/Subtype /Form /BBox [-9 -9 60 60] /Matrix [2 0 0 2 300 300]',
          ),
        ],
      ),
    ],
    ['a Word file', docx('', { 'word/media/image1.png': png })],
    ['a Word file’s tiny PNG', docx('', { 'word/media/image1.png': toPng(code) })],
    ['a workbook', openXml('xlsx', { 'xl/media/image1.png': png })],
    ['an OpenDocument text', openDocument('text', { 'Pictures/a.png': png })],
    ['an old Word file', word('Text', { Data: join('header', pngBlip) })],
    ['an old workbook', excel([0xeb, pngBlip.subarray(0, 99)], [0x3c, pngBlip.subarray(99)])],
    [
      'an old presentation',
      compoundFile({ 'PowerPoint Document': slideRecord(0xf, 0x3e8), Pictures: pngBlip }),
    ],
  ])('%s', async (_, file) => {
    expect(await scan(file)).toEqual([link]);
  });

  it('rectangles of any size, at any place and angle', async () => {
    const place = fc.integer({ min: 150, max: 400 });
    const size = fc.integer({ min: 10, max: 50 }).map((tenths) => tenths / 10);
    const property = fc.asyncProperty(
      place,
      place,
      size,
      fc.nat(359),
      async (x, y, scale, degrees) => {
        const angle = (degrees * Math.PI) / 180;
        const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
        const matrix = [cos, sin, -sin, cos, x, y].map((value) => value.toFixed(4)).join(' ');
        expect(await scan(pdfPages([`${matrix} cm ${rectangles.join(' ')} f`]))).toEqual([link]);
      },
    );
    await fc.assert(property, { seed: 20261, numRuns: 15 });
  });
});

it('hands over a JPEG as it is stored', async () => {
  // Only the markers that state a size of 64 × 64.
  const jpeg = Buffer.from('ffd8ffe00002ffc0000b080040004001011100ffd9', 'hex');
  const stream = join(`<< ${imageFields} /Filter /DCTDecode >>\nstream\n`, jpeg, '\nendstream');
  for (const file of [pdfWith(stream), word('Text', { Data: blip(0xf01d, jpeg) })]) {
    expect(await read(file)).toMatchObject({ images: [jpeg], obstacles: [] });
  }
});

it('counts a logo on every page once', async () => {
  const file = pdfPages(Array(5).fill(placed('/X0 Do')), [pdfStream(code.pixels, greyFields)]);
  expect((await read(file)).images).toHaveLength(1);
});

it('leaves out a picture too small for a code, and the lines of a table', async () => {
  const lines = Array.from({ length: 50 }, (_, row) => `72 ${15 * row} 400 0.5 re f`).join(' ');
  for (const file of [docx('', { 'word/a.png': toPng(blankBitmap(20, 300)) }), pdfPages([lines])]) {
    expect(await read(file)).toMatchObject({ images: [], obstacles: [] });
  }
});

it.each([
  [contentLimits.images, []],
  [contentLimits.images + 1, ['tooManyImages']],
])('of %i pictures, keeps as many as are allowed and says %j', async (length, obstacles) => {
  const parts = Array.from({ length }, (_, index) => [
    `word/${index}.png`,
    toPng(blankBitmap(21, 101 + index)),
  ]);
  const found = await read(docx('', Object.fromEntries(parts)));
  expect([found.images.length, found.obstacles]).toEqual([contentLimits.images, obstacles]);
});
