import { type Evidence, isFromColleague, isFromConfirmedOrganisation } from '../evidence.ts';
import { circumstantial, decisive, type Finding, finding } from '../finding.ts';
import { advanceFee } from '../wording/lure-phrases.ts';

/** A windfall, a fortune, and a price for claiming it. Two of the three need a doubtful sender. */
export function advanceFeeOffer(evidence: Evidence): Finding[] {
  const { wording, bulkHeader } = evidence;
  // Colleagues pass such letters round as warnings, and the news reports on lotteries.
  if (isFromColleague(evidence) || (bulkHeader && isFromConfirmedOrganisation(evidence))) return [];

  const promise = wording.find(advanceFee.windfall);
  if (!promise) return [];
  const price = wording.find(advanceFee.price);
  const fortune = wording.find(advanceFee.fortune);
  const detail = price ?? fortune;
  if (!detail) return [];
  const scam = price && fortune ? decisive : 70;
  return [circumstantial(finding('advanceFeeOffer', { promise, detail }, { scam }))];
}
