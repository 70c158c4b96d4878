import { type RawBuilder, sql } from 'kysely';

const bitsPerMark = 128;
const fewestBits = 2 ** 16;

export type MarkTest = (mark: RawBuilder<unknown>) => RawBuilder<boolean>;

/**
 * True for each of these marks, and for at most one in 128 others. For a long list, reading one bit
 * costs a row far less than `= any`, whose array each worker must first copy and hash.
 */
export function bitmapOf(marks: readonly number[]): MarkTest {
  if (marks.length === 0) return () => sql`false`;
  const size = Math.max(fewestBits, 2 ** Math.ceil(Math.log2(marks.length * bitsPerMark)));
  const bits = Buffer.alloc(size / 8);
  for (const mark of marks) {
    const place = mark & (size - 1);
    bits[place >> 3] = bits.readUInt8(place >> 3) | (1 << (place & 7));
  }
  // As a subquery, it reaches the workers as it is. A constant would be written out in their plan.
  return (mark) => sql`get_bit((select ${bits}::bytea), ${mark} & ${size - 1}::int) = 1`;
}
