import { compact, uniqBy } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import { resolveLink } from '../../links/web-url.ts';
import { findWrittenLinks } from '../../links/written-links.ts';
import { markupOf, type Tag, textAt, walkHtml } from '../../parsing/walk-html.ts';
import { type BodyLink, toBodyLink } from '../body-link.ts';
import { OpenElements } from './open-elements.ts';
import { readStyleRules } from './style-rules.ts';
import { baseOfTag, isAnchor, linkOfTag } from './tag-links.ts';
import { isHidden, type Look, lookOf, pageLook } from './visibility.ts';

export interface RenderedHtml {
  /** What is drawn, with a line for each block, and `>` before each line of a block quote. */
  visible: string;
  hidden: string;
  /** The links in tags, then those written in the text, each with its position in `visible`. */
  links: BodyLink[];
  asksForPassword: boolean;
}

interface Place {
  look: Look;
  isQuote: boolean;
}

interface Anchor {
  name: string;
  written: string;
  /** The anchor's label runs from `index` to `end` of the visible text. */
  index: number;
  end: number;
}

const names = (list: string): ReadonlySet<string> => new Set(list.split(' '));
/** The elements whose content is not part of the page's text. */
const sourceElements = names('script style title');
const lineElements = names('blockquote br div h1 h2 h3 h4 h5 h6 hr li p pre table tr');
/** No other element separates words: `Pay<b>Pal</b>` reads as one, as does `Pay<x>Pal`. */
const boxElements = names(
  'address area article aside body button caption center dd details dl dt fieldset figcaption figure footer form header img input legend main nav ol option section select summary td text textarea th ul',
);
const quoteClass = /\b(?:gmail_quote|yahoo_quoted|protonmail_quote)/;
const maxLabelLength = 2000;

function beginsQuote(tag: Tag): boolean {
  if (tag.name === 'blockquote') return true;
  return tag.name === 'div' && quoteClass.test(tag.attribute('class')?.value ?? '');
}

/** Resolves each anchor with and without the `<base>`, since some mail programs ignore it. */
function resolveAll(anchors: readonly Anchor[], visible: string, base?: URL): BodyLink[] {
  // A newsletter repeats most of its links.
  const placesOf = memoize((written: string) =>
    uniqBy(compact([resolveLink(written, base), base && resolveLink(written)]), ({ href }) => href),
  );
  return anchors.flatMap(({ written, index, end }) => {
    const label = visible.slice(index, Math.min(end, index + maxLabelLength)).replace(/^> /gm, '');
    return placesOf(written).map((url) => toBodyLink({ written, url, index }, label));
  });
}

/**
 * The URLs written outside anchors. An anchor's label may look like a URL, but is not where it
 * leads.
 */
function linksBetween(anchors: readonly Anchor[], visible: string): BodyLink[] {
  let next = 0;
  return findWrittenLinks(visible).flatMap((link) => {
    while ((anchors[next]?.end ?? Number.POSITIVE_INFINITY) <= link.index) next += 1;
    const isLabel = (anchors[next]?.index ?? Number.POSITIVE_INFINITY) <= link.index;
    return isLabel ? [] : toBodyLink(link);
  });
}

/** Draws a page as text, as near as can be to what a mail program shows. */
export function readHtml(html: string): RenderedHtml {
  const markup = markupOf(html);
  const rules = readStyleRules(html);
  const elements = new OpenElements<Place>({ look: pageLook, isQuote: false });
  const anchors: Anchor[] = [];
  const page = { visible: '', hidden: '', asksForPassword: false };
  let [anchor, base]: [Anchor?, URL?] = [];
  let [isSource, isLineStart] = [false, true];

  function separate(name: string): void {
    const isLineEnd = lineElements.has(name);
    if (!isLineEnd && !boxElements.has(name) && !name.startsWith('v:')) return;
    if (isHidden(elements.innermost.look)) page.hidden += ' ';
    else if (!isLineStart) page.visible += isLineEnd ? '\n' : ' ';
    isLineStart ||= isLineEnd && !isHidden(elements.innermost.look);
  }

  function write(text: string): void {
    const { look, isQuote } = elements.innermost;
    if (isHidden(look)) {
      page.hidden += text;
    } else if (!isLineStart || text !== ' ') {
      page.visible += isLineStart && isQuote ? `> ${text}` : text;
      isLineStart = false;
      if (anchor) anchor.end = page.visible.length;
    }
  }

  function noteLink(tag: Tag): void {
    const { name } = tag;
    const written = linkOfTag(tag)?.written;
    if (name === 'a') anchor = undefined;
    if (written === undefined) return;
    anchors.push({ name, written, index: page.visible.length, end: page.visible.length });
    if (isAnchor(name)) anchor = anchors.at(-1);
  }

  walkHtml(markup, {
    onOpenTag(tag) {
      const { name } = tag;
      isSource = sourceElements.has(name);
      elements.open(name, ({ look, isQuote }) => ({
        look: name === 'xml' ? { ...look, isRemoved: true } : lookOf(tag, look, rules),
        isQuote: isQuote || beginsQuote(tag),
      }));
      separate(name);
      noteLink(tag);
      base ??= baseOfTag(tag);
      page.asksForPassword ||=
        name === 'input' && /^password$/i.test(tag.attribute('type')?.value ?? '');
    },
    onText(span) {
      if (!isSource) write(textAt(markup, span).replace(/[ \t\r\n]{2,}|[\t\r\n]/g, ' '));
    },
    onCloseTag(name) {
      isSource = false;
      if (name === anchor?.name) anchor = undefined;
      separate(name);
      elements.close(name);
    },
  });
  const links = [
    ...resolveAll(anchors, page.visible, base),
    ...linksBetween(anchors, page.visible),
  ];
  return { ...page, links };
}

/** The images that are written into the markup itself. */
export function embeddedImages(html: string): Buffer[] {
  const sources = html.matchAll(/data:image\/[a-z]{3,4};base64,([\w+/=\s]+)/gi);
  return Array.from(sources, ([, data = '']) => Buffer.from(data, 'base64'));
}
