import { isIP } from 'node:net';
import { type OwnLinks, openOwnLink } from '../links/link-token.ts';
import { mayBeWrapped, unwrapLink } from '../links/unwrap-link.ts';
import { hostOfUrl, parseWebUrl } from '../links/web-url.ts';
import type { BodyLink } from './body-link.ts';

/** Where in a message a link appears. */
export interface LinkPlace {
  /** The file that contains the link, or null for the body. */
  filename: string | null;
  isQrCode: boolean;
  /** In a quote or an attached message, so someone else may have written it. */
  isQuoted: boolean;
}

/** A link, with where it really leads once every wrapper is undone. */
export interface LinkTarget extends LinkPlace {
  /** The link as the message writes it. For a link that we rewrote, the original. */
  written: string;
  url: URL;
  host: string;
  isIpAddress: boolean;
  /** Mimecast's wrapper only names the host, in a part that anyone can change. */
  isHostClaimed: boolean;
  text: string | null;
}

function withoutOwnWrapper(link: string, ownLinks: OwnLinks | undefined): string {
  return (ownLinks && openOwnLink(ownLinks, link)?.url) ?? link;
}

/**
 * Undoes every wrapper. Our own rewritten link may be inside another vendor's wrapper, or around
 * one.
 */
function unwrapAll(link: string, ownLinks?: OwnLinks): { url: string; isHostClaimed: boolean } {
  const outer = unwrapLink(link);
  const opened = withoutOwnWrapper(outer?.url ?? link, ownLinks);
  const inner = opened === (outer?.url ?? link) ? outer : unwrapLink(opened);
  return { url: inner?.url ?? opened, isHostClaimed: inner?.wrappers.at(-1) === 'mimecast' };
}

export function toTarget(link: BodyLink, place: LinkPlace, ownLinks?: OwnLinks): LinkTarget {
  const written = withoutOwnWrapper(link.written, ownLinks);
  // Parsing escapes characters that some wrappers use as they are.
  const absolute = /^https?:\/\//i.test(written) ? written : link.url.href;
  const unwrapped =
    written !== link.written || mayBeWrapped(link.url) ? unwrapAll(absolute, ownLinks) : null;
  const url = (unwrapped && parseWebUrl(unwrapped.url)) ?? link.url;
  const host = hostOfUrl(url);
  return {
    filename: place.filename,
    isQrCode: place.isQrCode,
    isQuoted: place.isQuoted,
    written,
    url,
    host,
    isIpAddress: isIP(host) !== 0,
    isHostClaimed: unwrapped?.isHostClaimed ?? false,
    // A wrapper rewrites the text too, when that was the address.
    text: link.text?.startsWith('http') ? unwrapAll(link.text, ownLinks).url : link.text,
  };
}
