import { verdicts } from '@mailwarden/validation';
import { maxBy } from 'es-toolkit/array';
import type { Evidence } from '../evidence.ts';
import { circumstantial, type Finding, finding } from '../finding.ts';
import type { Passage } from '../wording/passages.ts';

type Signal = (evidence: Evidence) => Finding[];

/** Enough to be told among the reasons, and too little to decide anything. */
const weightOfPlace = 1;

function greatestScore(findings: readonly Finding[]): number {
  const scores = verdicts.map((verdict) =>
    verdict === 'legit'
      ? 0
      : findings.reduce((sum, { weights }) => sum + (weights[verdict] ?? 0), 0),
  );
  return Math.max(...scores);
}

/** Tells the reader of the reasons where to look for words that are not in the body. */
function whereabouts({ filename }: Passage, [first]: readonly Finding[]): Finding[] {
  if (filename === null || !first) return [];
  const weights = Object.fromEntries(
    Object.keys(first.weights).map((verdict) => [verdict, weightOfPlace]),
  );
  return [circumstantial(finding('wordsInFile', { filename }, weights))];
}

/** Gives a signal each text of the message in turn. Only the worst counts: a repetition adds nothing. */
export function acrossPassages(signal: Signal): Signal {
  return (evidence) => {
    if (evidence.passages.all.length === 1) return signal(evidence);
    const readings = evidence.passages.all.map((passage) => ({
      passage,
      findings: signal({ ...evidence, passage, wording: passage.wording }),
    }));
    const worst = maxBy(readings, ({ findings }) => greatestScore(findings));
    return worst ? [...worst.findings, ...whereabouts(worst.passage, worst.findings)] : [];
  };
}
