import { decodeHTMLAttribute } from 'entities';
import { parseWebUrl, resolveLink } from '../links/web-url.ts';
import { findWrittenLinks, linkStart } from '../links/written-links.ts';
import { type Markup, type Span, walkHtml } from '../parsing/walk-html.ts';
import { baseOfTag, linkOfTag, type TagLink } from '../reading/html/tag-links.ts';

// Links are recognised by the message reader's rules. This file maps each to its position in the
// bytes.

export interface FoundLink extends Span, Pick<TagLink, 'prefix' | 'isForm'> {
  /** The link as written, if that is an absolute URL. */
  url: string;
  /** Whether the link is in the text, and not in a tag's attribute. */
  isWritten: boolean;
}

const candidate = new RegExp(`(?:${linkStart.source})[^\\s<>"]{0,60000}`, 'g');
/** The elements in which a URL in the text is not a link of its own. */
const enclosing = new Set(['a', 'script', 'style', 'title', 'textarea']);

function wholeAddress(written: string, url: URL): string {
  return parseWebUrl(written)?.href === url.href ? written : url.href;
}

/**
 * Finds where a link in the text ends in the outline, since its length is known only in the decoded
 * text.
 */
function measure(read: (end: number) => string, url: string, { start, end }: Span): number | null {
  let place = start + url.length;
  for (let text = read(place); text !== url; text = read(place)) {
    if (place >= end) return null;
    const lacking = url.startsWith(text) ? url.length - text.length : 1;
    place += Math.max(lacking, 1);
  }
  return place;
}

function findWritten(view: Markup, within: Span, unescaped: (text: string) => string): FoundLink[] {
  const stretch = view.outline.slice(within.start, within.end);
  const links: FoundLink[] = [];
  const pattern = new RegExp(candidate);
  for (let match = pattern.exec(stretch); match; match = pattern.exec(stretch)) {
    const start = within.start + match.index;
    const span = { start, end: start + match[0].length };
    const read = (end: number): string => unescaped(view.read(start, end));
    const [link] = findWrittenLinks(read(span.end));
    const end = link?.index === 0 ? measure(read, link.written, span) : null;
    if (link && end) {
      const url = wholeAddress(link.written, link.url);
      links.push({ start, end, url, prefix: '', isForm: false, isWritten: true });
    }
    pattern.lastIndex = (end ?? start + 1) - within.start;
  }
  return links;
}

export function findLinksInText(view: Markup): FoundLink[] {
  return findWritten(view, { start: 0, end: view.outline.length }, (text) => text);
}

/** The links of tags, and addresses written in the text, in the order of the markup. */
export function findLinksInHtml(view: Markup): FoundLink[] {
  const [ofTags, written]: [TagLink[], FoundLink[][]] = [[], []];
  let inside: string | null = null;
  let base: URL | undefined;
  walkHtml(view, {
    onOpenTag(tag) {
      if (enclosing.has(tag.name)) inside = tag.name;
      base ??= baseOfTag(tag);
      const link = linkOfTag(tag);
      // An empty attribute has no place in which to write another address.
      if (link?.written) ofTags.push(link);
    },
    onCloseTag(name) {
      if (name === inside) inside = null;
    },
    onText(span) {
      if (!inside) written.push(findWritten(view, span, decodeHTMLAttribute));
    },
  });
  const resolved = ofTags.flatMap(({ written, ...link }) => {
    const url = resolveLink(written, base);
    return url ? { ...link, url: wholeAddress(written, url), isWritten: false } : [];
  });
  return [...resolved, ...written.flat()].sort((a, b) => a.start - b.start);
}
