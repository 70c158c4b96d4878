import { verdicts } from '@mailwarden/domain';
import { maxBy } from 'es-toolkit/array';
import type { Evidence } from '../evidence.ts';
import { circumstantial, type Finding, finding } from '../finding.ts';
import type { Passage } from '../wording/passages.ts';

type Signal = (evidence: Evidence) => Finding[];

/**
 * A weight large enough to list the finding among the reasons, and too small to change a verdict.
 */
const weightOfPlace = 1;

function greatestScore(findings: readonly Finding[]): number {
  const scores = verdicts.map((verdict) =>
    verdict === 'legit'
      ? 0
      : findings.reduce((sum, { weights }) => sum + (weights[verdict] ?? 0), 0),
  );
  return Math.max(...scores);
}

/** A finding that names the file in which the matched words are, when they are not in the body. */
function whereabouts({ filename }: Passage, [first]: readonly Finding[]): Finding[] {
  if (filename === null || !first) return [];
  const weights = Object.fromEntries(
    Object.keys(first.weights).map((verdict) => [verdict, weightOfPlace]),
  );
  return [circumstantial(finding('wordsInFile', { filename }, weights))];
}

/**
 * Runs a signal on each passage of the message. Only the worst result counts, so repetition adds
 * nothing.
 */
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
