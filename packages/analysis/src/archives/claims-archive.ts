import { hasPrefix } from '../files/bytes.ts';
import { lastExtensions } from '../files/extensions.ts';

const extensions = new Set(
  '7z bz2 cab gz iso rar tar tbz tbz2 tgz txz tzst udf xz zip zst'.split(' '),
);
const contentType =
  /^application\/(?:x-|vnd\.)?(?:7z|bzip2|gzip|iso9660-image|ms-cab|rar|tar|xz|zip|zstd)(?:-compressed)?$/;
/** Starts of signatures that no text has. They identify an archive whose signature is incomplete. */
const signatureStarts = ['Rar!\x1a', '7z\xbc\xaf', 'MSCF\0', '\xfd7zX', '\x1f\x8b', 'PK\x03'];

/**
 * Whether a file presents itself as an archive of a supported format: by its first bytes, by its
 * extension or, if it has no extension, by its content type.
 */
export function claimsToBeArchive(file: {
  filename: string | null;
  contentType: string;
  content: Buffer;
}): boolean {
  if (signatureStarts.some((start) => hasPrefix(file.content, start))) return true;
  const extension = lastExtensions(file.filename ?? '').last;
  return extension === '' ? contentType.test(file.contentType) : extensions.has(extension);
}
