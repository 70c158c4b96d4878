import { isIP } from 'node:net';
import { hostAndParents } from '../domains/domain-names.ts';
import { imitationFinder } from '../domains/look-alike.ts';
import { linkObservables } from '../observables.ts';
import { destinationOf } from './unwrap-link.ts';
import { hostOfUrl } from './web-url.ts';

export interface LinkFacts {
  /** Where it really leads, once other vendors' wrappers are undone. */
  url: string;
  host: string;
  /** The values that would convict it, were one of them a known indicator. */
  observables: string[];
  /** What its address alone gives away. */
  findFlaw(ownDomains: readonly string[]): 'disguisedHost' | 'ipAddress' | 'lookAlike' | null;
}

/** Offline: nothing is looked up or fetched. Null for anything but a web address. */
export function examineLink(link: string): LinkFacts | null {
  const url = destinationOf(link);
  if (!url) return null;
  const host = hostOfUrl(url);
  return {
    url: url.href,
    host,
    observables: [...hostAndParents(host), ...linkObservables(url)],
    findFlaw(ownDomains) {
      if (url.username.includes('.')) return 'disguisedHost';
      if (isIP(host)) return 'ipAddress';
      return imitationFinder(ownDomains)(host) ? 'lookAlike' : null;
    },
  };
}
