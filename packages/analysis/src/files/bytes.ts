export const lineFeed = 0x0a;
export const carriageReturn = 0x0d;

/** A view of the same memory, not a copy. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** `prefix` holds one character for each byte. */
export function hasPrefix(bytes: Buffer, prefix: string, offset = 0): boolean {
  return bytes.toString('latin1', offset, offset + prefix.length) === prefix;
}

function isWhiteSpace(byte: number | undefined): boolean {
  return byte === 0x20 || byte === 0x09 || byte === lineFeed || byte === carriageReturn;
}

export function trimStart(bytes: Buffer): Buffer {
  const start = bytes.findIndex((byte) => !isWhiteSpace(byte));
  return bytes.subarray(start === -1 ? bytes.length : start);
}

export function withoutByteOrderMark(bytes: Buffer): Buffer {
  return hasPrefix(bytes, '\xef\xbb\xbf') ? bytes.subarray(3) : bytes;
}
