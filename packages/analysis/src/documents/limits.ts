import { constants, inflateSync } from 'node:zlib';
import type { Allowance } from '../files/allowance.ts';

/** For one file, with everything inside it. */
export const limits = {
  unpackedBytes: 100 * 1024 ** 2,
  parts: 10_000,
  pdfObjects: 500_000,
  documentDepth: 3,
  /** Of each kind of finding. */
  listed: 1000,
  textLength: 2000,
  codeLength: 200_000,
};

export class LimitReached extends Error {
  override readonly name = 'LimitReached';
}

export const newAllowance = (): Allowance => ({ files: limits.parts, bytes: limits.unpackedBytes });

export function spend(left: Allowance, bytes: number): void {
  left.bytes -= bytes;
  if (left.bytes < 0) throw new LimitReached();
}

/** Stops at the allowance. Office and PDF writers often leave the checksum out, so none is needed. */
export function inflate(packed: Buffer, left: Allowance): Buffer {
  const options = { maxOutputLength: Math.max(left.bytes, 1), finishFlush: constants.Z_SYNC_FLUSH };
  try {
    const unpacked = inflateSync(packed, options);
    spend(left, unpacked.length);
    return unpacked;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    left.bytes = 0;
    throw new LimitReached();
  }
}
