import { decodeHTMLAttribute } from 'entities';
import { Tokenizer } from 'htmlparser2';
import { linksInText, parseWebUrl } from '../parsing/links.ts';
import type { TextView } from './text-view.ts';

/** A stretch of a view's outline. */
interface Span {
  start: number;
  end: number;
}

export interface FoundLink extends Span {
  url: string;
}

const candidate = /\bhttps?:\/\/[^\s<>"]{1,60000}/gi;

/** Japanese puts no space between a link and the particle after it, which must stay readable. */
const sentenceGoesOn = /\p{Script=Hiragana}/u;

/** Only the real text tells where a written link ends, so its length is traced back to the outline. */
function measure(read: (end: number) => string, url: string, { start, end }: Span): number | null {
  let place = start + url.length;
  for (let text = read(place); text !== url; text = read(place)) {
    if (place >= end) return null;
    const lacking = url.startsWith(text) ? url.length - text.length : 1;
    place += Math.max(lacking, 1);
  }
  return place;
}

function findWritten(
  view: TextView,
  within: Span,
  unescaped: (text: string) => string,
): FoundLink[] {
  const stretch = view.outline.slice(within.start, within.end);
  const links: FoundLink[] = [];
  const pattern = new RegExp(candidate);
  for (let match = pattern.exec(stretch); match; match = pattern.exec(stretch)) {
    const start = within.start + match.index;
    const span = { start, end: start + match[0].length };
    const read = (end: number): string => unescaped(view.read(start, end));
    const [text = ''] = read(span.end).split(sentenceGoesOn, 1);
    const url = linksInText(text)[0]?.url;
    const end = url && text.startsWith(url) ? measure(read, url, span) : null;
    if (url && end) links.push({ start, end, url });
    pattern.lastIndex = (end ?? start + 1) - within.start;
  }
  return links;
}

export function findLinksInText(view: TextView): FoundLink[] {
  return findWritten(view, { start: 0, end: view.outline.length }, (text) => text);
}

/** Within these, an address is no link of its own. */
const enclosing = new Set(['a', 'script', 'style', 'title', 'textarea']);

function ignore(): void {}

/** The targets of anchors, and addresses written in the text, which clients turn into links. */
export function findLinksInHtml(view: TextView): FoundLink[] {
  const links: FoundLink[] = [];
  const nameAt = (start: number, end: number): string =>
    view.outline.slice(start, end).toLowerCase();
  let tag = '';
  let inside: string | null = null;
  let isTarget = false;
  let value: Span | null = null;

  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname(start, end) {
        tag = nameAt(start, end);
        if (enclosing.has(tag)) inside = tag;
      },
      onattribname(start, end) {
        isTarget = (tag === 'a' || tag === 'area') && nameAt(start, end) === 'href';
        value = null;
      },
      onattribdata(start, end) {
        value = { start: value?.start ?? start, end };
      },
      onattribend() {
        const url =
          isTarget && value ? decodeHTMLAttribute(view.read(value.start, value.end)).trim() : '';
        if (value && parseWebUrl(url)) links.push({ ...value, url });
      },
      onclosetag(start, end) {
        if (nameAt(start, end) === inside) inside = null;
      },
      ontext(start, end) {
        if (!inside)
          for (const link of findWritten(view, { start, end }, decodeHTMLAttribute))
            links.push(link);
      },
      onattribentity: ignore,
      onopentagend: ignore,
      onselfclosingtag: ignore,
      ontextentity: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(view.outline);
  tokenizer.end();
  return links;
}
