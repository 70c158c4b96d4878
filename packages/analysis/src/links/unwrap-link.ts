import type { LinkWrapper } from '@mailwarden/domain';
import { remembered } from '../remembered.ts';
import { hostOfUrl, parseWebUrl, resolveLink } from './web-url.ts';
import { wrapperSchemes } from './wrappers.ts';

export interface UnwrappedLink {
  /** Always http or https. It is hostile text. */
  url: string;
  /** The outermost comes first. */
  wrappers: LinkWrapper[];
}

const maxWrappers = 10;

const schemeAt = remembered((host) => wrapperSchemes.find((scheme) => scheme.host.test(host)));

export function mayBeWrapped(url: URL): boolean {
  return schemeAt(hostOfUrl(url)) !== undefined;
}

function unwrapOnce(link: string): { wrapper: LinkWrapper; url: string } | null {
  const url = parseWebUrl(link);
  const scheme = url && schemeAt(hostOfUrl(url));
  if (!url || !scheme) return null;
  // A link copied out of HTML source keeps its entities.
  url.search = url.search.replaceAll('&amp;', '&');
  const target = scheme.target(url, link)?.trim() ?? '';
  const inner = parseWebUrl(target) ? target : resolveLink(target)?.href;
  return inner ? { wrapper: scheme.wrapper, url: inner } : null;
}

/**
 * Undoes the rewriting of other vendors, without opening anything.
 * Null when the link is not wrapped, or hides no web address.
 */
export function unwrapLink(link: string): UnwrappedLink | null {
  const wrappers: LinkWrapper[] = [];
  let url = link.trim();
  while (wrappers.length < maxWrappers) {
    const inner = unwrapOnce(url);
    if (!inner) break;
    wrappers.push(inner.wrapper);
    url = inner.url;
  }
  return wrappers.length > 0 ? { url, wrappers } : null;
}

/** Where a link really leads, wrapped or not. Null for anything but a web address. */
export function destinationOf(link: string): URL | null {
  const url = resolveLink(link);
  const inner = url && unwrapLink(parseWebUrl(link) ? link : url.href);
  return inner ? parseWebUrl(inner.url) : url;
}
