const bitsPerMark = 128;
const fewestBits = 2 ** 16;

export interface Bitmap {
  bits: Buffer;
  /** A mark's bit is at `mark & mask`, counted from the low end of the first byte. */
  mask: number;
}

/** Holds each of these marks, and at most one in 128 of all others. */
export function bitmapOf(marks: readonly number[]): Bitmap {
  const size = Math.max(fewestBits, 2 ** Math.ceil(Math.log2(marks.length * bitsPerMark)));
  const [bits, mask] = [Buffer.alloc(size / 8), size - 1];
  for (const mark of marks) {
    const place = mark & mask;
    bits[place >> 3] = bits.readUInt8(place >> 3) | (1 << (place & 7));
  }
  return { bits, mask };
}
