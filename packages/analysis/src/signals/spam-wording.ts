import type { Evidence } from '../evidence.ts';
import { circumstantial, type Finding, finding } from '../finding.ts';
import { spamTraits } from '../wording/lure-phrases.ts';

const weightOfTrait = 30;
/** Below the threshold however many traits there are: words alone do not convict. */
const maxWeight = 90;

/** The vocabulary of pills, casinos and easy money. */
export function spamWording({ wording }: Evidence): Finding[] {
  const found = spamTraits.map((trait) => wording.find(trait)).filter((phrase) => phrase !== null);
  if (found.length === 0) return [];
  const spam = Math.min(found.length * weightOfTrait, maxWeight);
  return [circumstantial(finding('spamWording', { phrases: found.join(', ') }, { spam }))];
}
