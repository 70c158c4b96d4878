import type { MailProblem } from '@mailwarden/domain';
import { hasPrefix } from './bytes.ts';

const zipSignature = 'PK\x03\x04';
const archiveSignatures = [
  zipSignature,
  'PK\x05\x06', // an empty zip
  '\x1f\x8b', // gzip
  'BZh9',
  '\xfd7zXZ\x00',
  '\x28\xb5\x2f\xfd', // Zstandard
  '7z\xbc\xaf\x27\x1c',
  'Rar!\x1a\x07',
];
const firstEntryOfDocument =
  /^(?:\[Content_Types\]\.xml|mimetype|(?:_rels|docProps|word|xl|ppt|customXml)\/)/;

export function isZip(head: Buffer): boolean {
  return hasPrefix(head, zipSignature);
}

/** PNG, JPEG or GIF. */
export function hasImageSignature(head: Buffer): boolean {
  return ['\x89PNG', '\xff\xd8\xff', 'GIF8'].some((signature) => hasPrefix(head, signature));
}

/** Office and OpenDocument files are zips too, but unpacking one would yield no mail. */
function isZippedDocument(head: Buffer): boolean {
  const firstEntryName = head.toString('latin1', 30, 60);
  return isZip(head) && firstEntryOfDocument.test(firstEntryName);
}

/** Names the containers that may well hold mail, but have to be unpacked first. */
export function containerProblem(head: Buffer): MailProblem | null {
  if (hasPrefix(head, '!BDN')) return 'OUTLOOK_STORE';
  if (isZippedDocument(head)) return 'NOT_MAIL';
  const isTar = hasPrefix(head, 'ustar\x00', 257) || hasPrefix(head, 'ustar  \x00', 257);
  const isArchive = isTar || archiveSignatures.some((signature) => hasPrefix(head, signature));
  return isArchive ? 'ARCHIVE_FILE' : null;
}

/** The container of Outlook messages, and of Office documents before 2007. */
export function isCompoundFile(head: Buffer): boolean {
  return hasPrefix(head, '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1');
}

/** Reads only the first directory sector, so that a document which embeds a message is not one. */
export function isOutlookMessage(file: Buffer): boolean {
  if (!isCompoundFile(file) || file.length < 512) return false;
  const sectorSize = file.readUInt16LE(30) === 12 ? 4096 : 512;
  const start = (file.readUInt32LE(48) + 1) * sectorSize;
  const entryNames = file.subarray(start, start + sectorSize).toString('utf16le');
  return /__(?:substg|(?:properties|nameid|recip|attach)_version)1\.0/.test(entryNames);
}
