import { defang } from '@mailwarden/validation';
import { partition } from 'es-toolkit/array';
import sanitizeHtml, { type Attributes, type Tag } from 'sanitize-html';
import type { OpenedFile } from '../attachments/open-files.ts';
import { asBuffer } from '../files/bytes.ts';
import { parseMessage } from '../parsing/parse-message.ts';
import type { AttachedFile } from '../parsing/parsed-message.ts';
import { plainToHtml } from '../parsing/plain-to-html.ts';
import { readMessage } from '../read-message.ts';
import { isAnchor } from '../reading/html/tag-links.ts';
import { storableText } from '../storable-text.ts';
import { createStyleSheet } from './safe-styles.ts';
import { withLinksShown } from './shown-links.ts';

interface Preview {
  html: string;
  css: string;
  text: string;
  /** The text of attached messages and documents, as it was judged. */
  files: { filename: string; text: string }[];
  blockedImages: number;
  isCut: boolean;
}

const longestBody = 1_000_000;
const shownOfFiles = { count: 20, characters: 20_000 };
const maxNameLength = 320;
const mostImageCharacters = 4_000_000;

/** Never SVG, which is a document. */
const imageType = /^image\/(png|jpeg|gif|webp)$/;
const inlineImage = /^data:image\/(png|jpeg|gif|webp);base64,[a-z\d+/=\s]+$/i;

const layout = [
  'align',
  'valign',
  'bgcolor',
  'width',
  'height',
  'border',
  'cellpadding',
  'cellspacing',
  'colspan',
  'rowspan',
  'color',
  'dir',
];

/** An image that travelled in the message, as a data URL. */
function findImage(source: string, attachments: AttachedFile[]): string | undefined {
  if (inlineImage.test(source)) return source;
  const file = attachments.find(({ contentId }) => contentId && `cid:${contentId}` === source);
  if (!file || !imageType.test(file.contentType) || file.content.length > mostImageCharacters)
    return undefined;
  return `data:${file.contentType};base64,${file.content.toString('base64')}`;
}

function sanitise(
  html: string,
  attachments: AttachedFile[],
): Pick<Preview, 'html' | 'css' | 'blockedImages'> {
  const styles = createStyleSheet();
  let blockedImages = 0;
  let room = mostImageCharacters;

  function toImage({ src = '', ...attribs }: Attributes): Tag {
    const image = room > 0 ? findImage(src, attachments) : undefined;
    room -= image?.length ?? 0;
    if (image && room >= 0) return { tagName: 'img', attribs: { ...attribs, src: image } };
    blockedImages++;
    return { tagName: 'img', attribs };
  }

  function transform(tagName: string, { style, class: _, title: __, ...rest }: Attributes): Tag {
    const attribs: Attributes = style ? { ...rest, class: styles.classFor(style) } : rest;
    if (tagName === 'img') return toImage(attribs);
    // A link keeps its look, and shows on hover where it would have led.
    const href = isAnchor(tagName) && rest.href;
    return href
      ? { tagName: 'a', attribs: { ...attribs, title: defang(href.trim()) } }
      : { tagName, attribs };
  }

  const safe = sanitizeHtml(html, {
    allowedTags: [...sanitizeHtml.defaults.allowedTags, 'img', 'font', 'center'],
    allowedAttributes: { '*': ['class', ...layout], a: ['title'], img: ['src', 'alt'] },
    allowedSchemesByTag: { img: ['data'] },
    nonTextTags: ['script', 'style', 'title', 'textarea', 'option'],
    transformTags: { '*': transform },
  });
  return { html: safe, css: styles.toCss(), blockedImages };
}

function textOf({ texts }: OpenedFile): string {
  return texts.find((text) => text.trim() !== '')?.trim() ?? '';
}

/** The body of a message with nothing left in it that runs, loads or leads anywhere. */
export async function previewMessage(source: Uint8Array, _: undefined): Promise<Preview> {
  const message = await parseMessage(asBuffer(source));
  const { parts, attachments } = message;
  const { body, files } = await readMessage(message);

  // A mail program shows an invitation as part of the message.
  const [invitations, others] = partition(
    files,
    ({ kind, depth }) => kind === 'invitation' && depth === 0,
  );
  const events = [...new Set(invitations.map(textOf))];
  const plain = [parts.plain || body.fresh + body.quoted, ...events].filter(Boolean).join('\n\n');
  const html = parts.html && [parts.html, ...events.map(plainToHtml)].join('<hr>');
  const texts = others
    .map((file) => ({ filename: storableText(file.name, maxNameLength), text: textOf(file) }))
    .filter(({ text }) => text !== '');
  const { count, characters } = shownOfFiles;
  return {
    ...sanitise(withLinksShown(html.slice(0, longestBody)), attachments),
    text: plain.slice(0, longestBody),
    files: texts.slice(0, count).map((file) => ({ ...file, text: file.text.slice(0, characters) })),
    isCut:
      Math.max(html.length, plain.length) > longestBody ||
      texts.length > count ||
      texts.some(({ text }) => text.length > characters),
  };
}
