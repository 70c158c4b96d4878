import type { Readable } from 'node:stream';
import { type Entry, fromBufferPromise, getFileNameLowLevel, type ZipFile } from 'yauzl';
import type { Allowance } from '../files/allowance.ts';
import { ObstacleError } from '../files/obstacle-error.ts';
import { collect, type PackedEntry } from './collect.ts';
import type { Archive } from './types.ts';

/** The stream fails as soon as it outgrows the size that the entry declared. */
function openEntry(zip: ZipFile, entry: Entry): Promise<Readable> {
  if (!entry.canDecodeFileData()) throw new ObstacleError('unsupported');
  return zip.openReadStreamPromise(entry);
}

function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  return getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
}

async function* listEntries(content: Buffer): AsyncGenerator<PackedEntry> {
  // Leave names undecoded: yauzl would refuse a whole archive for one name such as `../a`, which is
  // harmless here because nothing is written to disk.
  const zip = await fromBufferPromise(content, { decodeStrings: false });
  for await (const entry of zip.eachEntry()) {
    yield {
      name: nameOf(entry),
      size: entry.uncompressedSize,
      isEncrypted: entry.isEncrypted(),
      checksum: entry.crc32,
      unpack: () => openEntry(zip, entry),
    };
  }
}

export function readZip(content: Buffer, left: Allowance): Promise<Archive> {
  return collect(listEntries(content), left);
}
