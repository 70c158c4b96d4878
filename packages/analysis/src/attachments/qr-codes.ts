import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { imageDimensionsFromData } from 'image-dimensions';
import type * as Zxing from 'zxing-wasm/reader';

const maxImages = 8;
/** A code has at least 21 modules a side. The upper bound keeps photographs from being decoded. */
const minSide = 42;
const maxPixels = 4_000_000;
const readableTypes = new Set(['png', 'jpeg', 'gif']);

let reader: Promise<typeof Zxing> | undefined;

async function loadReader(): Promise<typeof Zxing> {
  const zxing = await import('zxing-wasm/reader');
  // Left to itself, the library would download its WebAssembly.
  const path = createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm');
  const wasmBinary = new Uint8Array(await readFile(path)).buffer;
  zxing.prepareZXingModule({ overrides: { wasmBinary } });
  return zxing;
}

function mayHoldCode(file: Buffer): boolean {
  // A copy of its own: the library reads from the start of the underlying buffer.
  const size = imageDimensionsFromData(new Uint8Array(file));
  if (!size || !readableTypes.has(size.type)) return false;
  return Math.min(size.width, size.height) >= minSide && size.width * size.height <= maxPixels;
}

/** The texts of the QR codes in those of the files that are images. */
export async function readQrCodes(files: readonly Buffer[]): Promise<string[]> {
  const texts: string[] = [];
  for (const image of files.filter(mayHoldCode).slice(0, maxImages)) {
    reader ??= loadReader();
    const { readBarcodes } = await reader;
    // A damaged image shows its reader no code either.
    const codes = await readBarcodes(image, { formats: ['QRCode'] }).catch(() => []);
    texts.push(...codes.map(({ text }) => text));
  }
  return texts;
}
