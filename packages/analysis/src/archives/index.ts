import { posix } from 'node:path';
import type { Allowance } from '../files/allowance.ts';
import { formatOf } from './formats.ts';
import { hasIntactRar4Blocks } from './rar4-blocks.ts';
import { readGzip } from './read-gzip.ts';
import { readWithSevenZip } from './read-with-seven-zip.ts';
import { readZip } from './read-zip.ts';
import type { Archive } from './types.ts';

export { claimsToBeArchive } from './claims-archive.ts';

/**
 * Whether the content has an archive's signature, supported or not. An Office file is a zip too.
 */
export function isArchive(content: Buffer): boolean {
  return formatOf(content) !== undefined;
}

/** `a.csv.gz` holds `a.csv`, and `a.tgz` holds `a.tar`. */
function unpackedName(name: string): string {
  return posix
    .basename(name)
    .replace(/\.(?:gz|bz2|xz|zst)$/i, '')
    .replace(/\.t(?:gz|bz2?|xz|zst)$/i, '.tar');
}

/**
 * Unpacks one level, in memory, and takes what it unpacks from `left`. Damage gives an obstacle,
 * never an error. `name` is the archive's own, after which a lone compressed file is named.
 */
export async function readArchive(
  content: Buffer,
  name: string,
  left: Allowance,
): Promise<Archive> {
  const format = formatOf(content);
  if (!format?.type) return { entries: [], obstacle: 'unsupported' };
  if (format.type === 'zip') return readZip(content, left);
  if (format.type === 'gzip') return readGzip(content, unpackedName(name), left);

  const archive = await readWithSevenZip(content, format.type, left);
  if (format.isStream) for (const entry of archive.entries) entry.name = unpackedName(name);
  if (format.type === 'rar' && !hasIntactRar4Blocks(content)) archive.obstacle ??= 'damaged';
  return archive;
}
