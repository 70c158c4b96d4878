import { findWrittenLinks } from '../links/written-links.ts';
import type { BodyParts } from '../parsing/parsed-message.ts';
import { type BodyLink, linksWrittenIn } from './body-link.ts';
import { embeddedImages, readHtml } from './html/read-html.ts';
import { partQuotes } from './quotes.ts';

/** The text of a message, split by how it is shown to the reader. */
export interface BodyText {
  /** What is visible, and not quoted from another message. */
  fresh: string;
  quoted: string;
  hidden: string;
  /** The plain-text version of a message that has HTML too. Few programs show it. */
  alternative: string;
}

export interface Body extends BodyText {
  links: (BodyLink & { isQuoted: boolean })[];
  images: Buffer[];
  asksForPassword: boolean;
}

function place({ index, written, url, text }: BodyLink, isQuoted: boolean): Body['links'][number] {
  return { index, written, url, text, isQuoted };
}

/** The HTML version is what a reader sees, but links count from both. */
export function readBody({ html = '', plain = '' }: Partial<BodyParts>): Body {
  const { visible, hidden, links, asksForPassword } = readHtml(html);
  const [drawn, typed] = [partQuotes(visible), partQuotes(plain)];

  // The plain version spells out the label of each anchor, which may read as an address.
  const labels = plain === '' ? [] : links.flatMap(({ text }) => findWrittenLinks(text ?? ''));
  const anchored = new Set([...links, ...labels].map(({ url }) => url.href));
  const unanchored = (text: string): BodyLink[] =>
    linksWrittenIn(text).filter(({ url }) => !anchored.has(url.href));

  const isDrawn = visible.trim() !== '';
  const { fresh, quoted } = isDrawn ? drawn : typed;
  return {
    fresh,
    quoted,
    hidden,
    alternative: isDrawn ? plain : '',
    links: [
      ...links.map((link) => place(link, drawn.isQuoted(link.index))),
      ...unanchored(plain).map((link) => place(link, typed.isQuoted(link.index))),
      ...unanchored(hidden).map((link) => place(link, false)),
    ],
    images: embeddedImages(html),
    asksForPassword,
  };
}
