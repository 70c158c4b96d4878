import { constants, inflateSync } from 'node:zlib';
import type { Allowance } from '../files/allowance.ts';
import { ObstacleError } from '../files/obstacle-error.ts';
import { spendBytes } from '../files/spend.ts';

/** For one file, with everything inside it. */
export const limits = {
  unpackedBytes: 100 * 1024 ** 2,
  parts: 10_000,
  pdfObjects: 500_000,
  documentDepth: 3,
  links: 5000,
  /** Of each other kind of finding. */
  listed: 1000,
  textLength: 2000,
  codeLength: 200_000,
};

/** For the text and pictures of one file, with everything inside it. */
export const contentLimits = {
  characters: 200_000,
  images: 100,
  pdfPages: 100,
  /** Of one bitmap in a PDF: an A4 page at 600 dpi fits. */
  bitmapPixels: 36_000_000,
  /** Of all the bitmaps in a PDF. */
  pdfPixels: 150_000_000,
};

export const newAllowance = (): Allowance => ({ files: limits.parts, bytes: limits.unpackedBytes });

/** Stops at the allowance. Office and PDF writers often leave the checksum out, so none is needed. */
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
