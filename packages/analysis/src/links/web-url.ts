import { isIPv4 } from 'node:net';
import { parse } from 'tldts';

/** The top-level domains that RFC 2606 reserves for examples and tests. No registry lists them. */
const reservedEnding = /\.(?:example|test|invalid)$/;
/** Top-level domains that are far more often file extensions. */
const fileEnding = /\.(?:zip|mov|md|py|sh|pl|rs|ps)$/;
const leadingHost = /^[\p{L}\d-]+(?:\.[\p{L}\d-]+)+(?=(?::\d+)?(?:[/?#]|$))/u;

/** Parses as a browser would. Null for anything but an absolute web address. */
export function parseWebUrl(text: string, base?: URL): URL | null {
  const url = URL.parse(text, base?.href);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return null;
  // The parser reads `http://300` as 0.0.1.44, in a block that leads nowhere.
  return url.hostname.startsWith('0.') && isIPv4(url.hostname) ? null : url;
}

export function hostOfUrl({ hostname }: URL): string {
  return hostname.replace(/^\[|[\].]$/g, '');
}

/**
 * Whether a text begins with a host name, as `shop.example/cart` does and `cart.html` and `300` do
 * not.
 */
function beginsWithHost(text: string): boolean {
  const host = leadingHost.exec(text.slice(0, 300))?.[0].toLowerCase();
  if (!host) return false;
  if (isIPv4(host) || host.startsWith('www.') || reservedEnding.test(host)) return true;
  const isFileName = host.length === text.length && fileEnding.test(host);
  return !isFileName && parse(host).isIcann === true;
}

/** Where a mail program goes for a link as it is written. It supplies the scheme if there is none. */
export function resolveLink(written: string, base?: URL): URL | null {
  // Browsers drop tabs and line ends from within a link.
  const text = written.replace(/[\t\r\n]/g, '').trim();
  const url = parseWebUrl(text, base);
  if (url) return url;
  if (/^\/[/\\]/.test(text)) return parseWebUrl(`https:${text}`);
  return beginsWithHost(text) ? parseWebUrl(`http://${text}`) : null;
}
