import type { Indicator } from '@mailwarden/domain';
import { applyCorrections, type Correction } from './classifier/corrections.ts';
import { type EngineReport, weighReport } from './engine-reports.ts';
import { isFromColleague } from './evidence.ts';
import type { Assessment } from './examine-message.ts';
import { circumstantial, decisive, type Finding, finding } from './finding.ts';
import type { Conclusion } from './types.ts';
import { reachVerdict } from './verdict.ts';

/** What can change after a message has arrived. */
export interface Knowledge {
  /** The examination's observables that are known to be malicious. */
  indicators?: readonly Indicator[];
  /** Those of other messages. The newest comes first. */
  corrections?: readonly Correction[];
  reports?: readonly EngineReport[];
}

/** Everyone writes for the first time once, so it counts only beside a request or a lure. */
export function dependsOnFirstContact(assessment: Assessment): boolean {
  const { findings, sender } = assessment;
  const asks = findings.some(
    ({ fraudType, code }) => fraudType || code === 'asksCredentials' || code === 'readsAsNotice',
  );
  return asks && sender.host !== '' && !isFromColleague(assessment);
}

function firstContact({ sender: { address }, findings }: Assessment): Finding {
  // A stranger has no earlier bank details that could have changed.
  const isBankChange = findings.some(({ fraudType }) => fraudType === 'banking');
  const weights = { spearPhishing: isBankChange ? 35 : 15, phishing: 10 };
  return circumstantial(finding('firstContact', { address }, weights));
}

function knownIndicator({ kind, value }: Indicator): Finding {
  const found = {
    link: finding('knownLink', { link: value }, { phishing: decisive }),
    domain: finding('knownDomain', { domain: value }, { phishing: decisive }),
    hash: finding('knownFile', { hash: value }, { malware: decisive }),
  };
  return { ...found[kind], isCertain: true };
}

/** The only way to a verdict. It is pure, so it does not matter when something became known. */
export function conclude(assessment: Assessment, knowledge: Knowledge = {}): Conclusion {
  const { indicators = [], corrections = [], reports = [] } = knowledge;
  const isStranger = assessment.isFirstContact && dependsOnFirstContact(assessment);
  return reachVerdict([
    ...indicators.map(knownIndicator),
    ...reports.flatMap(weighReport),
    ...applyCorrections(corrections, assessment),
    ...assessment.findings,
    ...(isStranger ? [firstContact(assessment)] : []),
  ]);
}
