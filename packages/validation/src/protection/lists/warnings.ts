import { parse as parseHost } from 'tldts';
import type { EntryWarning, ListedEntry } from './terms.ts';

/** Free-mail services that have a domain in many countries. */
const freeMailBrands = /^(aol|gmail|gmx|googlemail|hotmail|live|outlook|yahoo|yandex|ymail)$/;
const freeMailDomains = new Set(
  `126.com 163.com au.com bbox.fr comcast.net docomo.ne.jp ezweb.ne.jp fastmail.com free.fr hey.com
  icloud.com laposte.net libero.it mac.com mail.com mail.ru me.com msn.com naver.com onmicrosoft.com
  orange.fr pm.me proton.me protonmail.ch protonmail.com qq.com sfr.fr softbank.ne.jp t-online.de
  tuta.com tutanota.com wanadoo.fr web.de zoho.com zohomail.com`.split(/\s+/),
);

/** Anyone can get an address there, or a name under it. */
function isShared(domain: string): boolean {
  const host = parseHost(domain, { allowPrivateDomains: true });
  if (host.isPrivate && host.publicSuffix === domain) return true;
  const isBrand = host.domain === domain && freeMailBrands.test(host.domainWithoutSuffix ?? '');
  return isBrand || freeMailDomains.has(domain);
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
