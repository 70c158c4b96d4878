import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { uniqBy } from 'es-toolkit/array';
import { imageDimensionsFromData } from 'image-dimensions';
import type * as Zxing from 'zxing-wasm/reader';
import type { Obstacle } from '../files/obstacle.ts';

export interface Image {
  /** The attachment that is or contains the image. Null for an image embedded in the body. */
  filename: string | null;
  content: Buffer;
}

/** What one image shows, or why it was not looked at. */
export type ImageReading<Source> = { image: Source } & (
  | { codes: string[] }
  | { obstacle: Obstacle }
);

/** For one message. Decoding takes time by the pixel. */
const limits = { images: 100, pixelsOfOne: 36_000_000, pixelsOfAll: 100_000_000 };
/** A code has at least 21 modules a side. */
const minSide = 21;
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

export function measureImage(content: Buffer): ReturnType<typeof imageDimensionsFromData> {
  // A copy of its own: the library reads from the start of the underlying buffer.
  return imageDimensionsFromData(new Uint8Array(content));
}

async function codesIn(content: Buffer): Promise<string[]> {
  reader ??= loadReader();
  const { readBarcodes } = await reader;
  // A damaged image shows its reader no code either.
  const codes = await readBarcodes(content, { formats: ['QRCode'] }).catch(() => []);
  return codes.map(({ text }) => text);
}

/**
 * Scans images for QR codes, smallest first, so that a few photographs cannot use up the limits.
 */
export async function readQrCodes<Source extends Image>(
  images: readonly Source[],
): Promise<ImageReading<Source>[]> {
  const candidates = uniqBy(images, ({ content }) =>
    createHash('sha256').update(content).digest('hex'),
  )
    .flatMap((image) => {
      const { type = '', width = 0, height = 0 } = measureImage(image.content) ?? {};
      return Math.min(width, height) < minSide ? [] : { image, type, pixels: width * height };
    })
    .sort((a, b) => a.pixels - b.pixels);

  const left = { images: limits.images, pixels: limits.pixelsOfAll };
  function obstacleFor(type: string, pixels: number): Obstacle | null {
    if (!readableTypes.has(type)) return 'unsupported';
    if (pixels > limits.pixelsOfOne) return 'imageTooLarge';
    left.images -= 1;
    left.pixels -= pixels;
    return left.images < 0 || left.pixels < 0 ? 'tooManyImages' : null;
  }

  const readings: ImageReading<Source>[] = [];
  for (const { image, type, pixels } of candidates) {
    const obstacle = obstacleFor(type, pixels);
    readings.push(obstacle ? { image, obstacle } : { image, codes: await codesIn(image.content) });
  }
  return readings;
}
