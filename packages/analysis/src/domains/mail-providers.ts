import { ownerLabel } from './domain-names.ts';

/** Providers with a domain in many countries, by name. */
const providerNames = new Set(
  'aol gmail gmx googlemail hotmail live outlook protonmail yahoo yandex ymail'.split(' '),
);
const providerDomains = new Set(
  `163.com comcast.net docomo.ne.jp ezweb.ne.jp fastmail.com free.fr icloud.com laposte.net mail.com
  mail.ru me.com msn.com orange.fr proton.me qq.com sfr.fr softbank.ne.jp wanadoo.fr web.de
  zoho.com zohomail.com tutanota.com tuta.io pm.me au.com consultant.com email.com usa.com`.split(
    /\s+/,
  ),
);

/** Anyone can have an address at such a host, so it vouches for nobody. */
export function isPublicMailProvider(host: string): boolean {
  const label = ownerLabel(host);
  return providerDomains.has(host) || (providerNames.has(label) && host.startsWith(`${label}.`));
}
