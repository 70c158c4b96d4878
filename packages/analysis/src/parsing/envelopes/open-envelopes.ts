import type { Allowance } from '../../files/allowance.ts';
import type { Obstacle } from '../../files/obstacle.ts';
import { joinBodies } from '../join-bodies.ts';
import type { AttachedFile, BodyParts, Contents } from '../parsed-message.ts';
import { type EnvelopeKind, envelopeKind } from './envelope-kinds.ts';
import { unpackTnef } from './unpack-tnef.ts';
import { nothingUnpacked, type Unpacked } from './unpacked.ts';

const maxDepth = 5;
const maxEnvelopes = 100;
const unpackingLimits: Allowance = { files: 2000, bytes: 128 * 1024 ** 2 };

/** The contents unpacked so far from the envelopes of one message. */
interface Opening extends Omit<Contents, 'parts'> {
  bodies: BodyParts[];
  left: Allowance & { envelopes: number };
}

async function unpack(file: AttachedFile, kind: EnvelopeKind): Promise<Unpacked | null> {
  if (kind === 'pgp') return nothingUnpacked('encrypted');
  if (kind === 'tnef') return unpackTnef(file.content);
  // Loaded late, so that ordinary mail does not wait for the ASN.1 library.
  const { unpackSmime } = await import('./unpack-smime.ts');
  return unpackSmime(file);
}

function limitReached(
  { content }: AttachedFile,
  { left }: Opening,
  depth: number,
): Obstacle | null {
  if (depth === maxDepth) return 'tooDeep';
  if (left.envelopes === 0) return 'tooManyParts';
  return content.length > left.bytes ? 'tooLarge' : null;
}

async function unpackWithinLimits(
  file: AttachedFile,
  kind: EnvelopeKind,
  opening: Opening,
  depth: number,
): Promise<Unpacked | null> {
  const limit = limitReached(file, opening, depth);
  if (limit) return nothingUnpacked(limit);

  const { left } = opening;
  left.envelopes -= 1;
  const unpacked = await unpack(file, kind);
  if (!unpacked) return null;
  const { parts, files: all, obstacle } = unpacked;
  const files = all.slice(0, left.files);
  left.files -= files.length;
  left.bytes -= Math.max(file.content.length, parts.html.length + parts.plain.length);
  return { parts, files, obstacle: files.length < all.length ? 'tooManyParts' : obstacle };
}

async function open(file: AttachedFile, opening: Opening, depth: number): Promise<void> {
  const kind = envelopeKind(file);
  const unpacked = kind && (await unpackWithinLimits(file, kind, opening, depth));
  if (!unpacked) {
    opening.attachments.push(file);
    return;
  }

  const { parts, files, obstacle } = unpacked;
  (obstacle ? opening.attachments : opening.envelopes).push(file);
  if (obstacle) opening.unread.push({ filename: file.filename ?? file.contentType, obstacle });
  opening.bodies.push(parts);
  for (const inner of files) await open(inner, opening, depth + 1);
}

/**
 * These files with each envelope replaced by what it holds, and the bodies found in them. An
 * envelope that could not be read in full stays listed. Null when no file is an envelope.
 */
export async function openEnvelopes(files: readonly AttachedFile[]): Promise<Contents | null> {
  if (!files.some(envelopeKind)) return null;
  const left = { ...unpackingLimits, envelopes: maxEnvelopes };
  const opening: Opening = { bodies: [], attachments: [], envelopes: [], unread: [], left };
  for (const file of files) await open(file, opening, 0);
  const { bodies, attachments, envelopes, unread } = opening;
  return { parts: joinBodies(bodies), attachments, envelopes, unread };
}
