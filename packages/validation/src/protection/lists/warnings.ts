import { parse as parseHost } from 'tldts';
import { isPublicMailProvider } from '../../free-mail.ts';
import type { EntryWarning, ListedEntry } from './terms.ts';

/** Anyone can get an address there, or a name under it. */
function isShared(domain: string): boolean {
  const host = parseHost(domain, { allowPrivateDomains: true });
  return Boolean(host.isPrivate && host.publicSuffix === domain) || isPublicMailProvider(domain);
}

const isUnder = (domain: string, root: string): boolean => `.${domain}`.endsWith(`.${root}`);

/** What is valid, yet opens more than its author is likely to think. */
export function warnAbout(
  { list, kind, value }: ListedEntry,
  ownDomains: readonly string[],
): EntryWarning | null {
  if (list !== 'allow' || (kind !== 'domain' && kind !== 'email')) return null;
  const domain = value.slice(value.lastIndexOf('@') + 1);
  if (kind === 'domain' && isShared(domain)) return 'sharedDomain';
  const isOwn = (own: string): boolean =>
    isUnder(domain, own) || (kind === 'domain' && isUnder(own, domain));
  return ownDomains.some(isOwn) ? 'ownDomain' : null;
}
