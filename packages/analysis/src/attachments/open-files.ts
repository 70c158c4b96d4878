import { readZip } from '../archives/read-zip.ts';
import { type FileInspection, inspectFile } from '../documents/index.ts';
import type { Allowance } from '../files/allowance.ts';
import { parseMessage } from '../parsing/parse-message.ts';
import type { AttachedFile } from '../parsing/parsed-message.ts';
import { kindOf } from './file-kinds.ts';
import { type Page, readPage } from './read-page.ts';

export type Obstacle = 'encrypted' | 'unreadable' | 'pastLimits';

/** An attachment, or a file inside one. */
export interface OpenedFile {
  /** With what contains it: `invoice.zip/invoice.js`. */
  name: string;
  content: Buffer;
  /** How many archives and messages lie around it. */
  depth: number;
  document?: FileInspection;
  page?: Page;
  obstacle?: Obstacle | null;
}

const maxDepth = 3;
const unpackingLimits: Allowance = { files: 1000, bytes: 100 * 1024 ** 2 };

async function openDocument(file: OpenedFile): Promise<OpenedFile> {
  const document = await inspectFile(file.content, file.name).catch(() => null);
  if (!document) return { ...file, obstacle: 'unreadable' };
  if (document.isFullyRead) return { ...file, document };
  const { gaps } = document;
  if (gaps.includes('password')) return { ...file, document, obstacle: 'encrypted' };
  return { ...file, document, obstacle: gaps.includes('limit') ? 'pastLimits' : 'unreadable' };
}

async function openZip(file: OpenedFile, left: Allowance): Promise<OpenedFile[]> {
  const { entries, obstacle: cause } = await readZip(file.content, left);
  const isUnreadable = cause === 'damaged' || cause === 'unsupported';
  const limit = isUnreadable ? 'unreadable' : 'pastLimits';
  const obstacle = cause === null || cause === 'encrypted' ? cause : limit;
  const inner = entries.map(({ name, content }) => ({
    filename: name,
    contentType: 'application/octet-stream',
    contentId: null,
    content,
  }));
  return [{ ...file, obstacle }, ...(await openAll(inner, left, file))];
}

/** Only its files: the links of a forwarded message are not this sender's. */
async function openMessage(file: OpenedFile, left: Allowance): Promise<OpenedFile[]> {
  const message = await parseMessage(file.content).catch(() => null);
  if (!message) return [{ ...file, obstacle: 'unreadable' }];
  return [file, ...(await openAll(message.attachments, left, file))];
}

async function open(
  attached: AttachedFile,
  left: Allowance,
  parent?: OpenedFile,
): Promise<OpenedFile[]> {
  const ownName = attached.filename ?? attached.contentType;
  const file = {
    name: parent ? `${parent.name}/${ownName}` : ownName,
    content: attached.content,
    depth: parent ? parent.depth + 1 : 0,
  };
  const kind = file.content.length === 0 ? 'other' : kindOf(attached);
  if (kind === 'other') return [file];
  if (kind === 'document') return [await openDocument(file)];
  if (kind === 'page') return [{ ...file, page: readPage(file.content) }];
  if (kind === 'otherArchive') return [{ ...file, obstacle: 'unreadable' }];
  if (file.depth === maxDepth) return [{ ...file, obstacle: 'pastLimits' }];
  return kind === 'zip' ? openZip(file, left) : openMessage(file, left);
}

async function openAll(
  files: readonly AttachedFile[],
  left: Allowance,
  parent?: OpenedFile,
): Promise<OpenedFile[]> {
  const opened: OpenedFile[][] = [];
  for (const file of files) opened.push(await open(file, left, parent));
  return opened.flat();
}

/** Every attachment, followed by the files inside it. Nothing is run, or written to disk. */
export function openFiles(attachments: readonly AttachedFile[]): Promise<OpenedFile[]> {
  return openAll(attachments, { ...unpackingLimits });
}
