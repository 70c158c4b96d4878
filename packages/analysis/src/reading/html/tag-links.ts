import { resolveLink } from '../../links/web-url.ts';
import type { Span, Tag } from '../../parsing/walk-html.ts';

/** The attribute through which a tag leads somewhere. */
export interface TagLink extends Span {
  written: string;
  /** What stands before the link in the attribute: the delay of a refresh. */
  prefix: string;
  /** A form sends its fields along. */
  isForm: boolean;
}

const refreshDelay = /^[ \t]*[\d.]*[ \t]*[;, ][ \t]*(?:url[ \t]*=[ \t]*)?/i;

/** Outlook draws buttons as VML shapes, under a prefix that the writer chooses, as in `v:roundrect`. */
export function isAnchor(name: string): boolean {
  return name === 'a' || name.includes(':');
}

function refreshOf(tag: Tag): TagLink | null {
  const isRefresh = tag.attribute('http-equiv')?.value.trim().toLowerCase() === 'refresh';
  const content = isRefresh ? tag.attribute('content') : undefined;
  const prefix = content && refreshDelay.exec(content.value)?.[0];
  if (!content || !prefix) return null;
  const written = content.value.slice(prefix.length).replace(/^(['"])(.*?)(?:\1.*)?$/s, '$2');
  return { start: content.start, end: content.end, written, prefix, isForm: false };
}

/** The one place that knows which tags lead somewhere. Reading, preview and rewriting all ask it. */
export function linkOfTag(tag: Tag): TagLink | null {
  const { name } = tag;
  if (name === 'meta') return refreshOf(tag);
  const isForm = name === 'form' || name === 'button' || name === 'input';
  if (!isForm && !isAnchor(name) && name !== 'area') return null;
  const attribute = isForm
    ? tag.attribute(name === 'form' ? 'action' : 'formaction')
    : (tag.attribute('href') ?? tag.attribute('xlink:href'));
  if (!attribute) return null;
  const { start, end, value } = attribute;
  return { start, end, written: value.trim(), prefix: '', isForm };
}

/** The first base of a page counts for all its links, those above it too. */
export function baseOfTag(tag: Tag): URL | undefined {
  const href = tag.name === 'base' ? tag.attribute('href') : undefined;
  return (href && resolveLink(href.value)) ?? undefined;
}
