import { getDomainWithoutSuffix } from 'tldts';

/** Providers with a domain in many countries, by name. */
const providerNames = new Set(
  'aol gmail gmx googlemail hotmail live outlook protonmail yahoo yandex ymail'.split(' '),
);
const providerDomains = new Set(
  `126.com 163.com au.com bbox.fr comcast.net consultant.com docomo.ne.jp email.com ezweb.ne.jp
  fastmail.com free.fr hey.com icloud.com laposte.net libero.it mac.com mail.com mail.ru me.com
  msn.com naver.com onmicrosoft.com orange.fr pm.me proton.me qq.com sfr.fr softbank.ne.jp
  t-online.de tuta.com tuta.io tutanota.com usa.com wanadoo.fr web.de zoho.com zohomail.com`.split(
    /\s+/,
  ),
);

/** Whether anyone can get an address at this host, so that it says nothing about the sender. */
export function isPublicMailProvider(host: string): boolean {
  const name = getDomainWithoutSuffix(host) ?? '';
  return providerDomains.has(host) || (providerNames.has(name) && host.startsWith(`${name}.`));
}
