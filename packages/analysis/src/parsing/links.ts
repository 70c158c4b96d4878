import type { Link } from '../types.ts';

const writtenUrl = /\bhttps?:\/\/[^\s<>"　-〿！-／]+/gi;
const closingPunctuation = new Set(".,;:!?')]}*");

/** Parses as a browser would. Null for anything but an absolute web address. */
export function parseWebUrl(text: string): URL | null {
  if (!URL.canParse(text)) return null;
  const url = new URL(text);
  return url.protocol === 'http:' || url.protocol === 'https:' ? url : null;
}

export function hostOfUrl({ hostname }: URL): string {
  return hostname.replace(/^\[|[\].]$/g, '');
}

function withoutClosingPunctuation(url: string): string {
  const keepsBracket = url.includes('(');
  let end = url.length;
  while (closingPunctuation.has(url.charAt(end - 1))) {
    if (keepsBracket && url.charAt(end - 1) === ')') break;
    end -= 1;
  }
  return url.slice(0, end);
}

/** Null when the target is no web address. */
export function toLink(target: string, label = ''): Link | null {
  const url = target.trim();
  if (!parseWebUrl(url)) return null;
  const text = label.replace(/\s+/g, ' ').trim();
  return { url, text: text === '' || text === url ? null : text };
}

export function linksInText(text: string): Link[] {
  return Array.from(text.matchAll(writtenUrl), ([url]) =>
    toLink(withoutClosingPunctuation(url)),
  ).filter((link) => link !== null);
}

export function distinctLinks(links: readonly Link[]): Link[] {
  return [...new Map(links.map((link) => [`${link.url} ${link.text}`, link])).values()];
}
