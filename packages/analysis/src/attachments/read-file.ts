import iconv from 'iconv-lite';
import { readArchive } from '../archives/index.ts';
import { type FileInspection, readDocumentContent } from '../documents/index.ts';
import type { Allowance } from '../files/allowance.ts';
import { hasImageSignature } from '../files/file-signatures.ts';
import type { Obstacle } from '../files/obstacle.ts';
import { resolveLink } from '../links/web-url.ts';
import { MailError } from '../mail-error.ts';
import { parseMessage } from '../parsing/parse-message.ts';
import type { AttachedFile } from '../parsing/parsed-message.ts';
import { readRtf } from '../parsing/rtf/read-rtf.ts';
import { type BodyLink, linksWrittenIn, toBodyLink } from '../reading/body-link.ts';
import { bulkHeaderOf } from '../reading/list-marks.ts';
import { type Body, readBody } from '../reading/read-body.ts';
import { type FileKind, isUtf16 } from './file-kinds.ts';
import { type Page, readPage } from './read-page.ts';

/** The text, links and files that a person sees on opening a file. */
export interface FileContent {
  /** The file's texts, starting with the visible, unquoted one. */
  texts: string[];
  links: BodyLink[];
  images: Buffer[];
  /** The files directly inside it. */
  inner: AttachedFile[];
  obstacles: Obstacle[];
  document?: FileInspection;
  page?: Page;
  /** An attached message that has the headers of a newsletter. */
  isMailing?: boolean;
}

interface NamedFile {
  name: string;
  content: Buffer;
}

type Reader = (
  file: NamedFile,
  left: Allowance,
) => Partial<FileContent> | Promise<Partial<FileContent>>;

function decode(content: Buffer): string {
  return iconv.decode(content, isUtf16(content) ? 'utf-16' : 'utf-8');
}

function toLinks(addresses: readonly string[]): BodyLink[] {
  return addresses.flatMap((written) => {
    const url = resolveLink(written);
    return url ? toBodyLink({ written, url, index: 0 }) : [];
  });
}

function contentOf(body: Body, heading = ''): Pick<FileContent, 'texts' | 'links' | 'images'> {
  const { fresh, quoted, hidden, alternative, links, images } = body;
  return { texts: [heading + fresh, quoted, hidden, alternative], links, images };
}

async function readAttachedMessage({ content }: NamedFile): Promise<Partial<FileContent>> {
  try {
    const { subject, headers, parts, attachments, unread } = await parseMessage(content);
    const obstacles = unread.map(({ obstacle }) => obstacle);
    return {
      ...contentOf(readBody(parts), `${subject ?? ''}\n`),
      inner: attachments,
      obstacles,
      isMailing: bulkHeaderOf(headers) !== null,
    };
  } catch (error) {
    if (!(error instanceof MailError)) throw error;
    if (error.problem === 'MESSAGE_TOO_COMPLEX') return { obstacles: ['tooManyParts'] };
    // A mail program shows a message without headers as its text, and servers do return them so.
    const isText = !content.includes(0);
    return isText ? contentOf(readBody({ plain: decode(content) })) : { obstacles: ['damaged'] };
  }
}

const readers: Record<FileKind, Reader> = {
  async archive({ name, content }, left) {
    const { entries, obstacle } = await readArchive(content, name, left);
    const inner = entries.map((entry) => ({
      filename: entry.name,
      contentType: 'application/octet-stream',
      contentId: null,
      content: entry.content,
    }));
    return { inner, obstacles: obstacle ? [obstacle] : [] };
  },

  message: readAttachedMessage,

  async invitation({ content }) {
    // Loaded late, so that other mail does not wait for the calendar library.
    const { readCalendar } = await import('../parsing/calendar/read-calendar.ts');
    const { text, html, links, attachments, obstacle } = readCalendar(content);
    const formatted = readBody({ html });
    return {
      texts: [text, formatted.fresh, formatted.quoted, formatted.hidden],
      links: [...formatted.links, ...linksWrittenIn(text), ...toLinks(links)],
      inner: attachments,
      obstacles: obstacle ? [obstacle] : [],
    };
  },

  async document({ name, content }, left) {
    const { inspection, text, images, obstacles } = await readDocumentContent(content, name, left);
    const links = [...toLinks(inspection.links), ...linksWrittenIn(text)];
    return { document: inspection, texts: [text], links, images, obstacles };
  },

  rtf({ content }) {
    const { html, plain, hasObjects, obstacle } = readRtf(content);
    const unread = obstacle ?? (hasObjects ? 'unsupported' : null);
    return { ...contentOf(readBody({ html, plain })), obstacles: unread ? [unread] : [] };
  },

  page({ content }) {
    const html = decode(content);
    const body = readBody({ html });
    return { ...contentOf(body), page: readPage(html, body) };
  },

  text({ content }) {
    const text = decode(content);
    return { texts: [text], links: linksWrittenIn(text) };
  },

  image: ({ content }) => ({ images: [content] }),
  textless: () => ({}),
  unknown: ({ content }) => ({
    obstacles: [hasImageSignature(content) ? 'damaged' : 'unsupported'],
  }),
};

export const noContent: FileContent = {
  texts: [],
  links: [],
  images: [],
  inner: [],
  obstacles: [],
};

export async function readFile(
  kind: FileKind,
  file: NamedFile,
  left: Allowance,
): Promise<FileContent> {
  return { ...noContent, ...(await readers[kind](file, left)) };
}
