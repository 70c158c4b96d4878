import { findWrittenLinks, type WrittenLink } from '../links/written-links.ts';

/** A link as a text holds it, before any wrapper is undone. */
export interface BodyLink extends WrittenLink {
  /** What the reader sees, when that is not the link itself. */
  text: string | null;
}

export function toBodyLink({ index, written, url }: WrittenLink, label = ''): BodyLink {
  const text = label.replace(/\s+/g, ' ').trim();
  return { index, written, url, text: text === '' || text === written ? null : text };
}

export function linksWrittenIn(text: string): BodyLink[] {
  return findWrittenLinks(text).map((link) => toBodyLink(link));
}
