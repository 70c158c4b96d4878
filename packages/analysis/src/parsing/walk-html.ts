import { decodeHTML, decodeHTMLAttribute } from 'entities';
import { Tokenizer } from 'htmlparser2';

/**
 * Markup with a searchable `outline`, and `read` for the decoded text of a range. For a string they
 * are equal.
 */
export interface Markup {
  outline: string;
  read(start: number, end: number): string;
}

/** A stretch of the outline. */
export interface Span {
  start: number;
  end: number;
}

export interface Attribute extends Span {
  value: string;
}

export interface Tag {
  name: string;
  /** Undefined when the tag lacks it. */
  attribute(name: string): Attribute | undefined;
}

export interface HtmlVisitor {
  onOpenTag(tag: Tag): void;
  onCloseTag?(name: string): void;
  onText?(span: Span): void;
}

/** A conditional comment, whose content Outlook renders and other programs do not. */
const outlookComment = /^\[if\b[^\]]{0,100}\]>/i;

export function markupOf(html: string): Markup {
  return { outline: html, read: (start, end) => html.slice(start, end) };
}

export function textAt(markup: Markup, { start, end }: Span): string {
  const text = markup.read(start, end);
  return text.includes('&') ? decodeHTML(text) : text;
}

function toTag(markup: Markup, name: string, spans: ReadonlyMap<string, Span>): Tag {
  return {
    name,
    attribute(key) {
      const span = spans.get(key);
      if (!span) return undefined;
      const { start, end } = span;
      const written = markup.read(start, end);
      return { start, end, value: written.includes('&') ? decodeHTMLAttribute(written) : written };
    },
  };
}

function ignore(): void {}

function walk(markup: Markup, within: Span, visitor: HtmlVisitor, isInComment: boolean): void {
  const source = markup.outline.slice(within.start, within.end);
  const nameAt = (start: number, end: number): string => source.slice(start, end).toLowerCase();
  const spanAt = (start: number, end: number): Span => ({
    start: within.start + start,
    end: within.start + end,
  });
  let tag = { name: '', spans: new Map<string, Span>() };
  let attribute = { name: '', span: within };
  const openTag = (): void => visitor.onOpenTag(toTag(markup, tag.name, tag.spans));

  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname(start, end) {
        tag = { name: nameAt(start, end), spans: new Map() };
      },
      onattribname(start, end) {
        attribute = { name: nameAt(start, end), span: spanAt(end, end) };
      },
      onattribdata(start, end) {
        attribute.span = spanAt(start, end);
      },
      onattribend() {
        // Of two attributes with one name, a browser keeps the first.
        if (!tag.spans.has(attribute.name)) tag.spans.set(attribute.name, attribute.span);
      },
      onopentagend: openTag,
      onselfclosingtag: openTag,
      onclosetag: (start, end) => visitor.onCloseTag?.(nameAt(start, end)),
      ontext: (start, end) => visitor.onText?.(spanAt(start, end)),
      oncomment(start, end, closingLength) {
        const opening = !isInComment && outlookComment.exec(source.slice(start, start + 110))?.[0];
        if (opening)
          walk(markup, spanAt(start + opening.length, end - closingLength), visitor, true);
      },
      onattribentity: ignore,
      ontextentity: ignore,
      oncdata: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(source);
  tokenizer.end();
}

/**
 * Visits tags and text in order, those in Outlook's comments too. It stays below htmlparser2's
 * `Parser`, whose stack of open elements takes quadratic time on deeply nested markup.
 */
export function walkHtml(markup: Markup, visitor: HtmlVisitor): void {
  walk(markup, { start: 0, end: markup.outline.length }, visitor, false);
}
