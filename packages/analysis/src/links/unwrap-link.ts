import { isWithin } from '@mailwarden/validation';
import { parseWebUrl } from '../parsing/links.ts';
import { proofpointTarget } from './proofpoint.ts';

export type LinkWrapper = 'safeLinks' | 'google' | 'vade' | 'proofpoint';

export interface UnwrappedLink {
  /** Always http or https. It is hostile text. */
  url: string;
  /** The outermost comes first. */
  wrappers: LinkWrapper[];
}

interface Scheme {
  wrapper: LinkWrapper;
  /** Their subdomains count too. */
  hosts: string[];
  target(url: URL, link: string): string | null;
}

const maxWrappers = 10;

function vadeTarget({ pathname, searchParams }: URL): string | null {
  const target = /^\/safeproxy\/v[34]\b/.test(pathname) ? searchParams.get('u') : null;
  const isEncodedTwice = target !== null && /^https?%3a/i.test(target);
  return isEncodedTwice ? new URLSearchParams(`u=${target}`).get('u') : target;
}

const schemes: readonly Scheme[] = [
  {
    wrapper: 'safeLinks',
    hosts: ['safelinks.protection.outlook.com'],
    target: ({ searchParams }) => searchParams.get('url'),
  },
  {
    wrapper: 'google',
    hosts: ['www.google.com'],
    target: ({ pathname, searchParams }) =>
      pathname === '/url' ? searchParams.get('q') || searchParams.get('url') : null,
  },
  { wrapper: 'vade', hosts: ['vadesecure.com'], target: vadeTarget },
  {
    wrapper: 'proofpoint',
    hosts: ['urldefense.com', 'urldefense.proofpoint.com'],
    target: proofpointTarget,
  },
];

const wrapperHost = new RegExp(schemes.flatMap(({ hosts }) => hosts).join('|'), 'i');

function unwrapOnce(link: string): { wrapper: LinkWrapper; url: string } | null {
  // Most links are not wrapped, and are spared the parsing.
  const url = wrapperHost.test(link) ? parseWebUrl(link) : null;
  const scheme = url && schemes.find(({ hosts }) => isWithin(url.hostname, hosts));
  if (!url || !scheme) return null;
  // A link copied out of HTML source keeps its entities.
  url.search = url.search.replaceAll('&amp;', '&');
  const target = scheme.target(url, link)?.trim();
  return target && parseWebUrl(target) ? { wrapper: scheme.wrapper, url: target } : null;
}

/**
 * Undoes the rewriting of Safe Links, Google, Vade and Proofpoint, without opening anything.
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
  return parseWebUrl(unwrapLink(link)?.url ?? link);
}
