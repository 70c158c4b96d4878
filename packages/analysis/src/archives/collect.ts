import type { Readable } from 'node:stream';
import type { Allowance } from '../files/allowance.ts';
import { ObstacleError, obstacleOf } from '../files/obstacle-error.ts';
import { spendBytes, spendFile } from '../files/spend.ts';
import type { Archive } from './types.ts';

/** An entry that is listed but not yet unpacked. */
export interface PackedEntry {
  name: string;
  /** As the archive states it, which may be a lie. Zero when it states none. */
  size: number;
  isEncrypted: boolean;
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
      archive.entries.push({ name: entry.name, content: await unpack(entry, left).catch(note) });
    }
  } catch (error) {
    note(error);
  }
  return archive;
}
