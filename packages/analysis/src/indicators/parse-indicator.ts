import { isIPv4 } from 'node:net';
import { type Indicator, type IndicatorProblem, maxIndicatorLength } from '@mailwarden/domain';
import { isPublicMailProvider, isWithin, refang } from '@mailwarden/validation';
import { parse } from 'tldts';
import { brandOf } from '../domains/brands.ts';
import { isLocalAddress, normalHost } from '../domains/domain-names.ts';
import { isMailingService, isShortener } from '../domains/redirectors.ts';
import { isFreeHosting } from '../domains/throwaway-hosts.ts';
import { destinationOf } from '../links/unwrap-link.ts';
import { hostOfUrl } from '../links/web-url.ts';
import { normalLink } from '../observables.ts';

export type ParsedIndicator = Indicator | { problem: IndicatorProblem };

const reservedEnding = /\.(?:example|invalid|test)$/;
/** The SHA-256 of no bytes, which careless lists include. */
const emptyFileHash = 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855';

function clean(text: string): string {
  const bare = text.replace(/\p{Cf}/gu, '').trim();
  // Only what was typed full-width throughout: inside a link, such characters are its own.
  const narrow = /^[\uff01-\uff5e]/.test(bare) ? bare.normalize('NFKC') : bare;
  return refang(narrow.replace(/^["'“‘«<]\s?(.*?)\s?["'”’»>]$/, '$1'));
}

/** A host that countless honest senders share. One customer's subdomain of it is not. */
function isShared(host: string): boolean {
  if (isIPv4(host)) return isLocalAddress(host);
  const parent = host.slice(host.indexOf('.') + 1);
  if (isFreeHosting(parent) || parent === 'sharepoint.com') return false;
  return (
    parse(host, { allowPrivateDomains: true }).domain === null ||
    brandOf(host) !== undefined ||
    [isPublicMailProvider, isFreeHosting, isShortener, isMailingService].some((is) => is(host))
  );
}

function hostProblem(host: string, ownDomains: readonly string[]): IndicatorProblem | null {
  if (isShared(host)) return 'TOO_BROAD';
  const isOwn = isWithin(host, ownDomains) || ownDomains.some((own) => isWithin(own, [host]));
  return isOwn ? 'OWN_DOMAIN' : null;
}

function isHost(host: string): boolean {
  const isName = /^[\p{L}\w-]+(?:\.[\p{L}\w-]+)+$/u.test(host);
  return isIPv4(host) || (isName && (parse(host).isIcann === true || reservedEnding.test(host)));
}

function parseDomain(text: string, ownDomains: readonly string[]): ParsedIndicator {
  const name = text.replace(/^(?:\*?[.@])/, '');
  // A host name parser would read `010.1` as an address, and `a.example?x` as `a.example`.
  const isMisread = (/^[\d.]+$/.test(name) && !isIPv4(name)) || /[?#\\]/.test(name);
  const host = isMisread || name.length > 253 ? '' : normalHost(name);
  if (!isHost(host)) return { problem: 'UNKNOWN_FORMAT' };
  const problem = hostProblem(host, ownDomains);
  return problem ? { problem } : { kind: 'domain', value: host };
}

function parseLink(text: string, ownDomains: readonly string[]): ParsedIndicator {
  const hasScheme = /^https?:\/\//i.test(text);
  const link = hasScheme ? text : `http://${text}`;
  const url = destinationOf(link);
  const writtenHost = text.split(/[/:]/, 1).join('').toLowerCase();
  const isRange = /^[\d.]+\/\d+$/.test(text);
  const isGuess = !hasScheme && (isRange || /\s/.test(text) || !isHost(writtenHost));
  if (!url || isGuess) return { problem: 'UNKNOWN_FORMAT' };
  // Honest signatures link to home pages. A single page of a shared host is fair game.
  const isHomePage = url.pathname === '/' && url.search === '';
  const problem = isHomePage ? hostProblem(hostOfUrl(url), ownDomains) : null;
  return problem
    ? { problem }
    : { kind: 'link', value: normalLink(url).slice(0, maxIndicatorLength) };
}

/** Reads a link, a domain or a SHA-256 as people write them, and refuses what would hit honest mail. */
export function parseIndicator(input: string, ownDomains: readonly string[]): ParsedIndicator {
  const text = clean(input);
  const hash = /^(?:sha-?256[:=] ?)?([\da-f]{32,128})$/i.exec(text)?.[1]?.toLowerCase();
  if (hash === emptyFileHash) return { problem: 'TOO_BROAD' };
  if (hash) return hash.length === 64 ? { kind: 'hash', value: hash } : { problem: 'NOT_SHA256' };
  if (/\p{Cc}/u.test(text)) return { problem: 'UNKNOWN_FORMAT' };
  if (text.includes('/')) return parseLink(text, ownDomains);
  return /^[^@*]+@/.test(text) ? { problem: 'EMAIL_ADDRESS' } : parseDomain(text, ownDomains);
}
