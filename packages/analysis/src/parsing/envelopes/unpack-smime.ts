import { isUtf8 } from 'node:buffer';
import { headerEnd } from '../../files/header-block.ts';
import type { Obstacle } from '../../files/obstacle.ts';
import { MailError } from '../../mail-error.ts';
import { parseMime } from '../parse-mime.ts';
import type { AttachedFile } from '../parsed-message.ts';
import { readSignedData } from './signed-data.ts';
import { nothingUnpacked, type Unpacked } from './unpacked.ts';

/** Signed files are also passed around as base64, with or without a PEM label. */
const base64Start = /^\s*(?:-----BEGIN [A-Z\d ]{1,40}-----\s*)?(?=M[A-I][A-Za-z\d+/]{10})/;

const mimeField = /^(?:content-[\w-]+|mime-version)[ \t]*:/im;

/** By the code of the MIME parser's error. */
const mimeLimits = new Map<string, Obstacle>([
  ['EMAXHEADERSIZE', 'tooLarge'],
  ['EMAXNESTINGDEPTH', 'tooDeep'],
  ['EMAXPARTCOUNT', 'tooManyParts'],
]);

function withoutBase64(content: Buffer): Buffer {
  const label = base64Start.exec(content.toString('latin1', 0, 100))?.[0];
  if (label === undefined) return content;
  const [base64 = ''] = content.toString('latin1', label.length).split('-', 1);
  return Buffer.from(base64, 'base64');
}

/** Headers are text, which keeps out a binary file that holds a message further in. */
function isMimeEntity(content: Buffer): boolean {
  const headers = content.toString('latin1', 0, headerEnd(content));
  return /^[a-z]/i.test(headers) && mimeField.test(headers) && !headers.includes('\0');
}

function obstacleOf(error: unknown): Obstacle {
  const cause = error instanceof MailError ? error.cause : null;
  const code = cause instanceof Error && 'code' in cause ? String(cause.code) : '';
  return mimeLimits.get(code) ?? 'damaged';
}

/**
 * Unpacks a signed MIME entity. Its headers are dropped, since the envelope's author could forge
 * them.
 */
async function unpackEntity(entity: Buffer): Promise<Unpacked> {
  try {
    const { parts, attachments } = await parseMime(entity);
    return { parts, files: attachments, obstacle: null };
  } catch (error) {
    return nothingUnpacked(obstacleOf(error));
  }
}

/** Unpacks signed content: a message's body, or a file that is named after its envelope. */
async function unpackContent(content: Buffer, envelopeName: string | null): Promise<Unpacked> {
  const filename = envelopeName?.replace(/\.p7m$/i, '') || null;
  if (isMimeEntity(content) && !/\.eml$/i.test(filename ?? '')) return unpackEntity(content);

  const isNamed = filename !== null && filename.toLowerCase() !== 'smime';
  if (!isNamed && isUtf8(content) && !content.includes(0))
    return { parts: { html: '', plain: content.toString() }, files: [], obstacle: null };
  const file = { filename, contentType: 'application/octet-stream', contentId: null, content };
  return { ...nothingUnpacked(null), files: [file] };
}

/** What an S/MIME part or a .p7m file holds. Null if it holds only certificates or a signature. */
export async function unpackSmime({ filename, content }: AttachedFile): Promise<Unpacked | null> {
  if (isMimeEntity(content)) return unpackEntity(content);

  const signed = readSignedData(withoutBase64(content));
  if (!signed.content) return signed.obstacle ? nothingUnpacked(signed.obstacle) : null;
  const unpacked = await unpackContent(signed.content, filename);
  return { ...unpacked, obstacle: signed.obstacle ?? unpacked.obstacle };
}
