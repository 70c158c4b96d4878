import { hasPrefix } from '../../files/bytes.ts';
import type { AttachedFile } from '../parsed-message.ts';

export type EnvelopeKind = 'tnef' | 'smime' | 'pgp';

/** Outlook keeps a clear-signed message whole, as an attachment of type `multipart/signed`. */
const smimeType = /^(?:application\/(?:x-)?pkcs7-mime|multipart\/signed)$/;
const pgpArmour = /^\s*-----BEGIN PGP MESSAGE-----/;

export function isTnef(content: Buffer): boolean {
  return hasPrefix(content, '\x78\x9f\x3e\x22');
}

/** Null for an ordinary file. */
export function envelopeKind({
  filename,
  contentType,
  content,
}: AttachedFile): EnvelopeKind | null {
  if (isTnef(content)) return 'tnef';
  if (smimeType.test(contentType) || /\.p7m$/i.test(filename ?? '')) return 'smime';
  return pgpArmour.test(content.toString('latin1', 0, 64)) ? 'pgp' : null;
}
