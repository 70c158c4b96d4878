import { isWithin } from '@mailwarden/validation';
import {
  type Evidence,
  isFromColleague,
  isFromConfirmedOrganisation,
  isReply,
} from '../evidence.ts';
import { decisive, type Finding, finding, when } from '../finding.ts';
import { socialActivity, transaction, travelTraits, wayOut } from '../wording/mailing-phrases.ts';
import { Wording } from '../wording/wording.ts';

const socialNetworks = `bsky.app facebookmail.com instagram.com linkedin.com meetup.com mixi.jp
  nextdoor.com pinterest.com redditmail.com tiktok.com twitter.com x.com`.split(/\s+/);
const automaticSender =
  /^[^@]{0,40}(?:no-?reply|notif|booking|reserv|confirm|ticket|billet|yoyaku|info)/;
const enough = { lowPriority: decisive };

function bulk(evidence: Evidence): Finding[] {
  const { bulkHeader: header, links, wording } = evidence;
  if (header) return [finding('bulkMail', { header }, enough)];
  const phrase = links.length > 0 && !isReply(evidence) && wording.find(wayOut);
  return when(phrase, (phrase) => finding('offersWayOut', { phrase }, enough));
}

function social({ sender, wording }: Evidence): Finding[] {
  const sign = isWithin(sender.host, socialNetworks) ? sender.host : wording.find(socialActivity);
  return when(sign, (sign) => ({
    ...finding('socialNotification', { sign }, enough),
    lowPriorityClass: 'social',
  }));
}

function travel({ wording }: Evidence): Finding[] {
  const found = wording.findEach(travelTraits);
  // A long newsletter mentions a hotel and a departure sooner or later.
  const needed = wording.folded.length > 2000 ? travelTraits.length : 2;
  return when(found.length >= needed, () => ({
    ...finding('travelMail', { phrases: found.join(', ') }, enough),
    lowPriorityClass: 'travel',
  }));
}

/** Wanted mail that a machine sent, and that can wait. */
export function lowPriority(evidence: Evidence): Finding[] {
  const { sender, message } = evidence;
  // A team's own group address adds list headers to ordinary work mail.
  if (isFromColleague(evidence)) return [];
  const mailing = bulk(evidence);
  const isAutomatic = isFromConfirmedOrganisation(evidence) && automaticSender.test(sender.address);
  if (mailing.length === 0 && (!isAutomatic || isReply(evidence))) return [];
  // Mailing services put list headers on receipts and sign-in codes too.
  if (new Wording(message.subject ?? '').find(transaction)) return [];
  return [...social(evidence), ...travel(evidence), ...mailing];
}
