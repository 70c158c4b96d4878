import type { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import type { Allowance } from '../files/allowance.ts';
import { ObstacleError, obstacleOf } from '../files/obstacle-error.ts';
import { spendBytes, spendFile } from '../files/spend.ts';
import type { Archive } from './types.ts';

/** An entry that is listed but not yet unpacked. */
export interface PackedEntry {
  name: string;
  /** The unpacked size that the archive states, which may be false. Zero when it states none. */
  size: number;
  isEncrypted: boolean;
  /** The CRC-32 that the archive states, if `unpack` does not verify it. */
  checksum?: number;
  unpack(): Readable | Promise<Readable>;
}

async function unpack(entry: PackedEntry, left: Allowance): Promise<Buffer> {
  if (entry.isEncrypted) throw new ObstacleError('encrypted');
  if (entry.size > left.bytes) throw new ObstacleError('tooLarge');
  const chunks: Uint8Array[] = [];
  for await (const chunk of await entry.unpack()) {
    spendBytes(left, chunk.length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Unpacks entries within the allowance. Whatever stops it, the entries before that are kept. */
export async function collect(
  listing: AsyncIterable<PackedEntry> | Iterable<PackedEntry>,
  left: Allowance,
): Promise<Archive> {
  const archive: Archive = { entries: [], obstacle: null };
  const note = (error: unknown): Buffer => {
    archive.obstacle ??= obstacleOf(error);
    return Buffer.alloc(0);
  };
  try {
    for await (const entry of listing) {
      spendFile(left);
      const content = await unpack(entry, left).catch(note);
      // Content with a wrong checksum is still scanned, since some programs extract it anyway.
      const isCorrupt = entry.checksum !== undefined && entry.checksum !== crc32(content);
      if (isCorrupt) archive.obstacle ??= 'damaged';
      archive.entries.push({ name: entry.name, content });
    }
  } catch (error) {
    note(error);
  }
  return archive;
}
