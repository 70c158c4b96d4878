import { constants, inflateSync } from 'node:zlib';
import type { Allowance } from '../files/allowance.ts';
import { ObstacleError } from '../files/obstacle-error.ts';
import { spendBytes } from '../files/spend.ts';

/** The limits for one file, with everything inside it. */
export const limits = {
  unpackedBytes: 100 * 1024 ** 2,
  parts: 10_000,
  pdfObjects: 500_000,
  documentDepth: 3,
  links: 5000,
  /** The most findings of each other kind. */
  listed: 1000,
  textLength: 2000,
  codeLength: 200_000,
};

/** The limits on the text and pictures of one file, with everything inside it. */
export const contentLimits = {
  characters: 200_000,
  images: 100,
  pdfPages: 100,
  /** The most pixels in one bitmap of a PDF. An A4 page at 600 dpi fits. */
  bitmapPixels: 36_000_000,
  /** The most pixels in all the bitmaps of a PDF. */
  pdfPixels: 150_000_000,
};

export const newAllowance = (): Allowance => ({ files: limits.parts, bytes: limits.unpackedBytes });

/**
 * Inflates within the allowance. The checksum is optional, since Office and PDF writers often omit
 * it.
 */
export function inflate(packed: Buffer, left: Allowance): Buffer {
  const options = { maxOutputLength: Math.max(left.bytes, 1), finishFlush: constants.Z_SYNC_FLUSH };
  try {
    const unpacked = inflateSync(packed, options);
    spendBytes(left, unpacked.length);
    return unpacked;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    left.bytes = 0;
    throw new ObstacleError('tooLarge');
  }
}
