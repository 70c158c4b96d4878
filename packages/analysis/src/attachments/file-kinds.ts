import { isArchive } from '../archives/index.ts';
import { isOpenDocument } from '../documents/index.ts';
import { hasPrefix } from '../files/bytes.ts';
import { lastExtensions } from '../files/extensions.ts';
import { isCompoundFile, isOutlookMessage, isZip } from '../files/file-signatures.ts';
import { hasProgramContent } from '../files/programs.ts';
import { isCalendar } from '../parsing/calendar/is-calendar.ts';
import type { AttachedFile } from '../parsing/parsed-message.ts';
import { isRtf } from '../parsing/rtf/read-rtf.ts';
import { measureImage } from '../reading/qr-codes.ts';

export type FileKind =
  | 'archive'
  | 'message'
  | 'invitation'
  | 'document'
  | 'rtf'
  | 'page'
  | 'text'
  | 'image'
  /** It has no text, link or picture to read: a sound, a signature, a program. */
  | 'textless'
  | 'unknown';

const pageStart = /^\s*<(?:!doctype html|html|head|body|script|svg)/i;
const pageExtensions = new Set(['htm', 'html', 'shtml', 'svg', 'xhtml']);
const textlessExtensions = new Set(
  'aac avi cer flac m4a mkv mov mp3 mp4 mpg ogg otf p7s sig ttf wav webm wmv woff woff2'.split(' '),
);
const textlessType = /^(?:audio|video|font)\/|-signature$/;

export function isUtf16(content: Buffer): boolean {
  return hasPrefix(content, '\xff\xfe') || hasPrefix(content, '\xfe\xff');
}

function isZippedDocument(content: Buffer, extension: string): boolean {
  // An archive can be given the parts of a document, and still opens as what its name says.
  if (!isZip(content) || extension === 'zip') return false;
  return content.includes('[Content_Types].xml') || isOpenDocument(content);
}

function containerKindOf(file: AttachedFile, extension: string): FileKind | null {
  const { content, contentType } = file;
  if (isCompoundFile(content)) return isOutlookMessage(content) ? 'message' : 'document';
  if (isZippedDocument(content, extension)) return 'document';
  if (isArchive(content)) return 'archive';
  if (/^message\/(?:rfc822|global)$/.test(contentType) || extension === 'eml') return 'message';
  return isCalendar(file) ? 'invitation' : null;
}

/** A file's kind, by its content. Formats without a signature go by name or content type. */
export function kindOf(file: AttachedFile): FileKind {
  const { filename, contentType, content } = file;
  if (content.length === 0) return 'textless';
  const extension = lastExtensions(filename ?? '').last;
  const container = containerKindOf(file, extension);
  if (container) return container;

  const head = content.toString('latin1', 0, 1024);
  if (pageExtensions.has(extension) || contentType === 'text/html') return 'page';
  if (head.includes('%PDF-')) return 'document';
  if (extension === '' && pageStart.test(head)) return 'page';
  if (isRtf(content)) return 'rtf';
  if (measureImage(content)) return 'image';
  if (isUtf16(content) || !head.includes('\0')) return 'text';
  const isTextless = textlessExtensions.has(extension) || textlessType.test(contentType);
  return isTextless || hasProgramContent(content) ? 'textless' : 'unknown';
}
