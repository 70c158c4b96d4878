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

/** Covers the sentence in which a Google Group says how to leave it, up to its address. */
const groupFooterLength = 150;

/**
 * The text without the footer that the workspace's group adds, which must not mark mail as a
 * newsletter.
 */
function authorsWords({ wording, delivery: { via, isViaGroup } }: Evidence): Wording {
  const address = isViaGroup && via?.replace('@', '+unsubscribe@');
  const footer = address ? wording.folded.lastIndexOf(address) : -1;
  if (footer === -1) return wording;
  return new Wording(wording.folded.slice(0, Math.max(0, footer - groupFooterLength)));
}

function bulk(evidence: Evidence): Finding[] {
  const { bulkHeader: header, links } = evidence;
  if (header) return [finding('bulkMail', { header }, enough)];
  const phrase = links.length > 0 && !isReply(evidence) && authorsWords(evidence).find(wayOut);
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
  const { sender, message, report } = evidence;
  // A team's own group address adds list headers to ordinary work mail.
  if (isFromColleague(evidence)) return [];
  // Bounces and abuse reports are never low priority: the original sender needs to see them.
  if (report === 'bounce' || report === 'abuse') return [];
  const mailing = bulk(evidence);
  const isAutomatic = isFromConfirmedOrganisation(evidence) && automaticSender.test(sender.address);
  if (mailing.length === 0 && (!isAutomatic || isReply(evidence))) return [];
  // Mailing services put list headers on receipts and sign-in codes too.
  if (new Wording(message.subject ?? '').find(transaction)) return [];
  return [...social(evidence), ...travel(evidence), ...mailing];
}
