import { crc32 } from 'node:zlib';

const signatureSize = 7;
/** A block's header starts with its checksum (2 bytes), type (1), flags (2) and size (2). */
const minHeaderSize = 7;
const endOfArchive = 0x7b;
/** The flag for a block that is followed by data, whose size comes next in the header. */
const hasData = 0x8000;

/**
 * Whether every block header of a RAR 4 archive is intact, up to the end marker. 7-Zip reports no
 * error when a header is corrupt or the archive is cut between two files: it leaves files out.
 */
export function hasIntactRar4Blocks(content: Buffer): boolean {
  let offset = signatureSize;
  while (offset + minHeaderSize <= content.length) {
    const header = content.subarray(offset, offset + content.readUInt16LE(offset + 5));
    if (header.length < minHeaderSize) return false;
    if ((crc32(header.subarray(2)) & 0xffff) !== header.readUInt16LE(0)) return false;
    if (header[2] === endOfArchive) return true;
    const isFollowedByData = header.readUInt16LE(3) & hasData && header.length >= minHeaderSize + 4;
    offset += header.length + (isFollowedByData ? header.readUInt32LE(minHeaderSize) : 0);
  }
  return false;
}
