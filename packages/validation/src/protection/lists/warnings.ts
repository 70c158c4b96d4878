import type { ListedEntry } from '@mailwarden/domain';
import { parse as parseHost } from 'tldts';
import { domainOf, isWithin } from '../../addresses.ts';
import { isPublicMailProvider } from '../../free-mail.ts';
import type { EntryWarning } from './terms.ts';

/** Whether anyone can get an address at this domain, or a subdomain of it. */
function isShared(domain: string): boolean {
  const host = parseHost(domain, { allowPrivateDomains: true });
  return Boolean(host.isPrivate && host.publicSuffix === domain) || isPublicMailProvider(domain);
}

/** Warns about a valid entry that allows more than its author probably intends. */
export function warnAbout(
  { list, kind, value }: ListedEntry,
  ownDomains: readonly string[],
): EntryWarning | null {
  if (list !== 'allow' || (kind !== 'domain' && kind !== 'email')) return null;
  const domain = domainOf(value);
  if (kind === 'domain' && isShared(domain)) return 'sharedDomain';
  const isOwn = (own: string): boolean =>
    isWithin(domain, [own]) || (kind === 'domain' && isWithin(own, [domain]));
  return ownDomains.some(isOwn) ? 'ownDomain' : null;
}
