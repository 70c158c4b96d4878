const bitsPerHash = 128;
const fewestBits = 2 ** 16;

export interface Bitmap {
  bits: Buffer;
  /** A hash's bit is at `hash & mask`, counted from the low end of the first byte. */
  mask: number;
}

/** A bitmap that holds each of these hashes, and at most one in 128 of all others. */
export function bitmapOf(hashes: readonly number[]): Bitmap {
  const size = Math.max(fewestBits, 2 ** Math.ceil(Math.log2(hashes.length * bitsPerHash)));
  const [bits, mask] = [Buffer.alloc(size / 8), size - 1];
  for (const hash of hashes) {
    const place = hash & mask;
    bits[place >> 3] = bits.readUInt8(place >> 3) | (1 << (place & 7));
  }
  return { bits, mask };
}
