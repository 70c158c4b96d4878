import type { LinkWrapper } from '@mailwarden/domain';
import { proofpointTarget } from './proofpoint.ts';

/** How one vendor hides a link inside one of its own. */
export interface WrapperScheme {
  wrapper: LinkWrapper;
  /** Matches the whole host. */
  host: RegExp;
  /** `link` is the address as written. Null when this page of the vendor's leads nowhere else. */
  target(url: URL, link: string): string | null;
}

function percentDecoded(text: string): string | null {
  return new URLSearchParams(`u=${text.replace(/[&+]/g, encodeURIComponent)}`).get('u');
}

function inParameter(name: string, path = /^/): WrapperScheme['target'] {
  return ({ pathname, searchParams }) => (path.test(pathname) ? searchParams.get(name) : null);
}

function googleTarget({ pathname, search, searchParams }: URL): string | null {
  if (pathname === '/url') return searchParams.get('q') || searchParams.get('url');
  const [, isSecure, page] = /^\/amp\/(s\/)?(.+)/.exec(pathname) ?? [];
  return page ? `${isSecure ? 'https' : 'http'}://${percentDecoded(page)}${search}` : null;
}

function vadeTarget({ pathname, searchParams }: URL): string | null {
  const target = /^(?:\/safeproxy)?\/v[34]\b/.test(pathname) ? searchParams.get('u') : null;
  return target !== null && /^https?%3a/i.test(target) ? percentDecoded(target) : target;
}

function ciscoTarget({ pathname }: URL): string | null {
  const encoded = /^\/[^/]+\/(.+)/.exec(pathname)?.[1];
  return encoded ? percentDecoded(encoded) : null;
}

function sophosTarget({ searchParams }: URL): string {
  // A plus sign of base64 reads as a space in a query.
  return Buffer.from(searchParams.get('u')?.replaceAll(' ', '+') ?? '', 'base64').toString();
}

function checkPointTarget(_: URL, link: string): string | null {
  const body = /\/v2\/(?:r\d+\/)?___(.+)___/.exec(link)?.[1];
  return body?.replace(/^(https?)(?::|%3a)\/+/i, '$1://') ?? null;
}

/** Mimecast keeps the link on its servers, and names only the domain. */
function mimecastTarget({ searchParams }: URL): string | null {
  const domain = searchParams.get('domain');
  return domain && `https://${domain}/`;
}

export const wrapperSchemes: readonly WrapperScheme[] = [
  {
    wrapper: 'safeLinks',
    host: /(?:^|\.)safelinks\.protection\.(?:outlook\.com|office365\.us|partner\.outlook\.cn)$/,
    target: inParameter('url'),
  },
  {
    wrapper: 'google',
    host: /^(?:www\.|maps\.|images\.)?google\.(?:com|cat|(?:com?\.)?[a-z]{2})$/,
    target: googleTarget,
  },
  { wrapper: 'vade', host: /(?:^|\.)vadesecure\.com$/, target: vadeTarget },
  {
    wrapper: 'proofpoint',
    host: /(?:^|\.)urldefense\.(?:com|us|proofpoint\.com)$/,
    target: proofpointTarget,
  },
  { wrapper: 'barracuda', host: /^linkprotect\.cudasvc\.com$/, target: inParameter('a') },
  { wrapper: 'cisco', host: /^secure-web\.cisco\.com$/, target: ciscoTarget },
  { wrapper: 'sophos', host: /\.protection\.sophos\.com$/, target: sophosTarget },
  {
    wrapper: 'trendMicro',
    host: /\.trendmicro\.com$/,
    target: inParameter('url', /^\/wis\/clicktime\//),
  },
  { wrapper: 'symantec', host: /^clicktime\.symantec\.com$/, target: inParameter('u') },
  { wrapper: 'trellix', host: /^protect2?\.fireeye\.com$/, target: inParameter('u') },
  {
    wrapper: 'checkPoint',
    host: /^(?:protect\.checkpoint\.com|url\.avanan\.click)$/,
    target: checkPointTarget,
  },
  { wrapper: 'titanHq', host: /^linklock\.titanhq\.com$/, target: inParameter('url') },
  {
    wrapper: 'mimecast',
    host: /^protect-[a-z]+\.mimecast\.com$|\.mimecastprotect\.com$/,
    target: mimecastTarget,
  },
];
