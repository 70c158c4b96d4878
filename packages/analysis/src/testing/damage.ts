import fc from 'fast-check';

/** These bytes with a few of them changed, and perhaps cut short. */
export function damaged(whole: Buffer): fc.Arbitrary<Buffer> {
  const changes = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 5 });
  const length = fc.oneof(fc.constant(whole.length), fc.nat(whole.length));
  return fc.tuple(changes, length).map(([bytes, end]) => {
    const copy = Buffer.from(whole);
    for (const [offset, byte] of bytes) copy[offset] = byte;
    return copy.subarray(0, end);
  });
}
