import { hasPrefix } from '../files/bytes.ts';
import {
  containerProblem,
  isCompoundFile,
  isOutlookMessage,
  isZip,
} from '../files/file-signatures.ts';
import type { AttachedFile } from '../parsing/parsed-message.ts';

export type FileKind = 'document' | 'zip' | 'otherArchive' | 'message' | 'page' | 'other';

const pageStart = /^\s*<(?:!doctype html|html|head|body|script|svg)/i;
const pageExtensions = new Set(['htm', 'html', 'shtml', 'svg', 'xhtml']);
const isoSignatureOffset = 0x8001;

/** The last extension and the one before it. Windows ignores dots and spaces at the end. */
export function lastExtensions(filename: string): { last: string; previous: string } {
  const parts = filename
    .slice(filename.lastIndexOf('/') + 1)
    .toLowerCase()
    .split('.')
    .slice(1)
    .map((part) => part.replace(/[\s_\p{Cf}]/gu, ''))
    .filter((part) => part !== '');
  return { last: parts.at(-1) ?? '', previous: parts.at(-2) ?? '' };
}

function archiveKind(content: Buffer, extension: string): FileKind | null {
  if (isZip(content)) {
    // An archive can be given the parts of a document, and still opens as what its name says.
    return extension !== 'zip' && content.includes('[Content_Types].xml') ? 'document' : 'zip';
  }
  const isArchive =
    containerProblem(content) !== null ||
    hasPrefix(content, 'MSCF\0') ||
    hasPrefix(content, 'CD001', isoSignatureOffset) ||
    // Outlook's winmail.dat.
    hasPrefix(content, '\x78\x9f\x3e\x22');
  return isArchive ? 'otherArchive' : null;
}

/** By content, except for what has no signature and is opened by its name or type. */
export function kindOf({ filename, contentType, content }: AttachedFile): FileKind {
  const extension = lastExtensions(filename ?? '').last;
  if (isCompoundFile(content)) return isOutlookMessage(content) ? 'message' : 'document';
  const archive = archiveKind(content, extension);
  if (archive) return archive;
  if (contentType === 'message/rfc822' || extension === 'eml') return 'message';

  const head = content.toString('latin1', 0, 1024);
  if (pageExtensions.has(extension) || contentType === 'text/html') return 'page';
  if (head.includes('%PDF-')) return 'document';
  return extension === '' && pageStart.test(head) ? 'page' : 'other';
}
