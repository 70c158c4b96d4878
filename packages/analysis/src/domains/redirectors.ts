import { isWithin } from '@mailwarden/validation';
import { registrableDomain } from './domain-names.ts';

const mailingServices = `awstrack.me brevo.com cmail19.com cmail20.com createsend.com exct.net
  hubspotlinks.com klclick.com list-manage.com mailchi.mp mailgun.org mandrillapp.com mjt.lu
  pstmrk.it rs6.net sendgrid.net sendibt3.com sparkpostmail.com substack.com t.co`.split(/\s+/);
const shorteners = new Set(
  'bit.ly buff.ly cutt.ly is.gd ow.ly qrco.de rb.gy rebrand.ly s.id shorturl.at t.ly tiny.cc tinyurl.com x.gd'.split(
    ' ',
  ),
);
const trackingLabel =
  /^(?:click[a-z]{0,7}|clk|ct|e|em|email|go|l|links?|lists?|lnk|r|redirect|t|track|tracking|trk|url)\d*[.-]/;

export function isMailingService(host: string): boolean {
  return isWithin(host, mailingServices);
}

/** A mailing service, or a subdomain named the way that such services name theirs. */
export function looksLikeClickTracker(host: string): boolean {
  const isSubdomain = host !== registrableDomain(host);
  return isMailingService(host) || (isSubdomain && trackingLabel.test(host));
}

export function isShortener(host: string): boolean {
  return shorteners.has(host);
}
