import type { Link } from '../types.ts';
import { repairWindows1252 } from './charsets.ts';
import { visitHtml } from './html-tokens.ts';
import { distinctLinks, linksInText, toLink } from './links.ts';
import type { Body } from './parsed-message.ts';

const unseenElements = new Set(['script', 'style', 'title']);
/** These do not separate words: `Pay<b>Pal</b>` reads as one. */
const inlineElements = new Set('a b big em font i small span strong sub sup u wbr'.split(' '));

const hidingStyle = /display\s?:\s?none|font-size\s?:\s?0(?![.\d])/i;
/** Filler between the letters of a word is short. More could hide a whole lure from us. */
const maxFillerLength = 40;

function isHiddenSpan(name: string, attributes: ReadonlyMap<string, string>): boolean {
  return name === 'span' && hidingStyle.test(attributes.get('style') ?? '');
}

function readHtml(html: string): Omit<Body, 'parts'> {
  const pieces: string[] = [];
  const links: (Link | null)[] = [];
  let anchor: { href: string; firstPiece: number } | null = null;
  let isUnseen = false;
  let fillerStart: number | null = null;

  function closeAnchor(): void {
    if (anchor) links.push(toLink(anchor.href, pieces.slice(anchor.firstPiece).join('')));
    anchor = null;
  }

  function dropFiller(): void {
    if (fillerStart === null) return;
    if (pieces.slice(fillerStart).join('').length <= maxFillerLength) pieces.length = fillerStart;
    fillerStart = null;
  }

  visitHtml(html, {
    onOpenTag(name, attributes) {
      const target = attributes.get(name === 'form' ? 'action' : 'href');
      isUnseen = unseenElements.has(name);
      fillerStart = isHiddenSpan(name, attributes) ? pieces.length : null;
      if (!inlineElements.has(name)) pieces.push(' ');
      if (target && (name === 'area' || name === 'form')) links.push(toLink(target));
      if (name !== 'a') return;
      closeAnchor();
      if (target) anchor = { href: target, firstPiece: pieces.length };
    },
    onText(text) {
      if (!isUnseen) pieces.push(text);
    },
    onCloseTag(name) {
      isUnseen = false;
      dropFiller();
      if (name === 'a') closeAnchor();
      if (!inlineElements.has(name)) pieces.push(' ');
    },
  });
  closeAnchor();

  return { text: pieces.join(''), links: links.filter((link) => link !== null) };
}

/** The HTML version is what a reader sees, but links count from both. */
export function readBody(parts: { html?: string | undefined; text?: string | undefined }): Body {
  const plain = repairWindows1252(parts.text ?? '');
  const html = repairWindows1252(parts.html ?? '');
  const rendered = readHtml(html);

  // The text of an anchor may read as a URL, yet nobody can follow it.
  const anchored = new Set(rendered.links.flatMap(({ url, text }) => [url, text]));
  const written = [...linksInText(plain), ...linksInText(rendered.text)];
  return {
    text: rendered.text.trim() === '' ? plain : rendered.text,
    parts: { html, plain },
    links: distinctLinks([...rendered.links, ...written.filter(({ url }) => !anchored.has(url))]),
  };
}
