import type { Obstacle } from '../files/obstacle.ts';
import type { BodyParts } from './parsed-message.ts';
import { anchorTag, plainToHtml } from './plain-to-html.ts';
import { decompressRtf } from './rtf/decompress-rtf.ts';
import { readRtf } from './rtf/read-rtf.ts';

/** The three forms in which a .msg or a winmail.dat may hold its body. */
interface StoredBody extends BodyParts {
  compressedRtf: Buffer | undefined;
}

interface OutlookBody {
  parts: BodyParts;
  /** Why some of the RTF went unread. */
  obstacle: Obstacle | null;
}

/** How Outlook writes an anchor into the plain text that it derives from HTML. */
const flattenedAnchor = /(?<=^|\s)([^\s<>]{1,500}) ?<(https?:\/\/[^\s<>]{1,4000})>/gi;

/**
 * Restores an anchor, of which only the last word is known. That word is its text if it could be a
 * domain.
 */
function restoreAnchor(lastWord: string, url: string): string {
  const word = plainToHtml(lastWord);
  return lastWord.includes('.') ? `${anchorTag(url)}${word}</a>` : `${word} ${anchorTag(url)}</a>`;
}

/** The text as HTML with its anchors restored, or nothing if it has none. */
function restoreAnchors(plain: string): string {
  let html = '';
  let end = 0;
  for (const { 0: whole, 1: lastWord = '', 2: url = '', index } of plain.matchAll(
    flattenedAnchor,
  )) {
    html += plainToHtml(plain.slice(end, index)) + restoreAnchor(lastWord, url);
    end = index + whole.length;
  }
  return html && html + plainToHtml(plain.slice(end));
}

function readRtfBody(compressedRtf: Buffer): OutlookBody {
  const unpacked = decompressRtf(compressedRtf);
  const { html, plain, hasObjects, obstacle } = readRtf(unpacked.rtf);
  return {
    parts: { html, plain },
    obstacle: unpacked.obstacle ?? obstacle ?? (hasObjects ? 'unsupported' : null),
  };
}

/** Takes the HTML from the richest form that is there: HTML, then RTF, then plain text. */
export function readOutlookBody({ html, plain, compressedRtf }: StoredBody): OutlookBody {
  if (html) return { parts: { html, plain }, obstacle: null };
  const rtf = compressedRtf?.length ? readRtfBody(compressedRtf) : null;
  const text = plain || (rtf?.parts.plain ?? '');
  return {
    parts: { html: rtf?.parts.html || restoreAnchors(text), plain: text },
    obstacle: rtf?.obstacle ?? null,
  };
}
