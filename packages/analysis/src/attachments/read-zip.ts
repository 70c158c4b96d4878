import { buffer } from 'node:stream/consumers';
import { type Entry, fromBufferPromise, getFileNameLowLevel, type ZipFile } from 'yauzl';
import type { Allowance } from '../files/allowance.ts';

/** Why a file, or part of it, went unread. */
export type Obstacle = 'encrypted' | 'unreadable' | 'pastLimits';

export interface ZipEntry {
  name: string;
  /** Empty behind an obstacle. A name is never encrypted, and tells much by itself. */
  content: Buffer;
  obstacle: Obstacle | null;
}

async function readEntry(zip: ZipFile, entry: Entry, left: Allowance): Promise<Buffer | Obstacle> {
  if (entry.isEncrypted()) return 'encrypted';
  if (entry.uncompressedSize > left.bytes) return 'pastLimits';
  left.bytes -= entry.uncompressedSize;
  // The stream fails as soon as it outgrows the size that the entry declared.
  return zip
    .openReadStreamPromise(entry)
    .then(buffer)
    .catch(() => 'unreadable' as const);
}

function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  return getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
}

/** Unpacks in memory. Whatever stops it, the entries before that are kept. */
export async function readZip(
  archive: Buffer,
  left: Allowance,
): Promise<{ entries: ZipEntry[]; obstacle: Obstacle | null }> {
  const entries: ZipEntry[] = [];
  try {
    // Decoding would refuse a whole archive for one name such as `../a`, and nothing is written.
    const zip = await fromBufferPromise(archive, { decodeStrings: false });
    for await (const entry of zip.eachEntry()) {
      if (left.files <= 0) return { entries, obstacle: 'pastLimits' };
      left.files -= 1;
      const read = await readEntry(zip, entry, left);
      const [content, obstacle] = typeof read === 'string' ? [Buffer.alloc(0), read] : [read, null];
      entries.push({ name: nameOf(entry), content, obstacle });
    }
  } catch {
    return { entries, obstacle: 'unreadable' };
  }
  return { entries, obstacle: entries.find(({ obstacle }) => obstacle)?.obstacle ?? null };
}
