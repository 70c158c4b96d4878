import {
  isThreat,
  type Reason,
  type ReasonTone,
  type Verdict,
  verdicts,
} from '@mailwarden/validation';
import { decisive, type Finding, greatestWeight } from './finding.ts';
import { storableText } from './storable-text.ts';
import type { Analysis } from './types.ts';

const maxParameterLength = 200;
const nothingSuspicious: Reason = { code: 'nothingSuspicious', tone: 'reassuring', params: {} };

function weightFor(verdict: Verdict, { weights }: Finding): number {
  return verdict === 'legit' ? 0 : (weights[verdict] ?? 0);
}

function score(verdict: Verdict, findings: readonly Finding[]): number {
  return findings.reduce((sum, found) => sum + weightFor(verdict, found), 0);
}

function toneOf(found: Finding, verdict: Verdict): ReasonTone {
  // A confirmed sender is no comfort when the sender is the attacker.
  if (greatestWeight(found) === 0) return isThreat(verdict) ? 'neutral' : 'reassuring';
  if (found.weights.lowPriority) return 'neutral';
  return weightFor(verdict, found) > 0 ? 'threat' : 'caution';
}

function toReason(found: Finding, verdict: Verdict): Reason {
  const params = Object.entries(found.params).map(([name, value]) => [
    name,
    storableText(value, maxParameterLength),
  ]);
  return { code: found.code, tone: toneOf(found, verdict), params: Object.fromEntries(params) };
}

/** The most harmful verdict whose findings add up to the threshold, and the reasons for it. */
export function reachVerdict(findings: readonly Finding[]): Omit<Analysis, 'message'> {
  const verdict = verdicts.findLast((each) => score(each, findings) >= decisive) ?? 'legit';
  const told = findings
    .filter((found) => !found.isCircumstantial || weightFor(verdict, found) > 0)
    .sort(
      (a, b) =>
        weightFor(verdict, b) - weightFor(verdict, a) || greatestWeight(b) - greatestWeight(a),
    );

  const reasons = told.map((found) => toReason(found, verdict));
  if (reasons.every(({ tone }) => tone === 'reassuring')) reasons.push({ ...nothingSuspicious });
  return {
    verdict,
    fraudType: told.find((found) => found.fraudType)?.fraudType ?? null,
    spamLevel: verdict === 'spam' ? 'medium' : null,
    lowPriorityClass: verdict === 'lowPriority' ? 'newsletter' : null,
    reasons,
  };
}
