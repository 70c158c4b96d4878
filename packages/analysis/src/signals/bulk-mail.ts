import { type Evidence, isFromColleague } from '../evidence.ts';
import { circumstantial, decisive, type Finding, finding } from '../finding.ts';

/** Mail to a list. Serious senders authenticate theirs, so the rest leans towards spam. */
export function bulkMail(evidence: Evidence): Finding[] {
  const { bulkHeader, sender, authentication } = evidence;
  // A team's own group address adds list headers to ordinary work mail.
  if (!bulkHeader || isFromColleague(evidence)) return [];

  const bulk = finding('bulkMail', { header: bulkHeader }, { lowPriority: decisive });
  if (sender.isConfirmed) return [bulk];
  const wasChecked = authentication.spf !== 'unknown' || authentication.dkim !== 'unknown';
  const unconfirmed = finding('unconfirmedBulk', {}, { spam: wasChecked ? 40 : 10 });
  return [bulk, circumstantial(unconfirmed)];
}
