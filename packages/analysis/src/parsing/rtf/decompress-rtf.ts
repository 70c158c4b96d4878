import { decompressRTF } from '@kenjiuno/decompressrtf';
import { hasPrefix } from '../../files/bytes.ts';
import type { Obstacle } from '../../files/obstacle.ts';

// [MS-OXRTFCP]. The header holds the packed size, the unpacked size, the method and a checksum.

const headerBytes = 16;
/** The packed size does not count its own field. */
const sizeFieldBytes = 4;
const methodOffset = 8;
/**
 * The library ignores the unpacked size and keeps a number for each byte. No input grows more than
 * eightfold, so this bounds its memory whatever the header says.
 */
const maxPackedBytes = 1024 ** 2;

/** The RTF of an Outlook body. If it is cut short or too large, its beginning. */
export function decompressRtf(packed: Buffer): { rtf: Buffer; obstacle: Obstacle | null } {
  const hasMethod = ['LZFu', 'MELA'].some((method) => hasPrefix(packed, method, methodOffset));
  if (packed.length < headerBytes || !hasMethod)
    return { rtf: Buffer.alloc(0), obstacle: 'damaged' };

  // The library would read on to the declared size, however little is there.
  const input = Buffer.from(packed.subarray(0, maxPackedBytes));
  input.writeUInt32LE(input.length - sizeFieldBytes);
  const rtf = Buffer.from(decompressRTF([...input]));

  if (packed.length > maxPackedBytes) return { rtf, obstacle: 'tooLarge' };
  const isCut = packed.readUInt32LE() > packed.length;
  return { rtf, obstacle: isCut ? 'damaged' : null };
}
