import type { Indicator } from '@mailwarden/validation';
import { applyLessons, type Lesson } from './classifier/lessons.ts';
import { type EngineReport, weighReport } from './engine-reports.ts';
import { isFromColleague } from './evidence.ts';
import type { Examination } from './examine-message.ts';
import { circumstantial, decisive, type Finding, finding } from './finding.ts';
import type { Analysis } from './types.ts';
import { reachVerdict } from './verdict.ts';

/** What a server can add to an examination, from its database and its engines. */
export interface Knowledge {
  /** The workspace has had no honest mail from this sender. */
  isFirstContact?: boolean;
  /** Those of the examination's traces that are known to be malicious. */
  indicators?: readonly Indicator[];
  /** The newest comes first. */
  lessons?: readonly Lesson[];
  reports?: readonly EngineReport[];
}

/** Everyone writes for the first time once, so it counts only beside a request or a lure. */
export function dependsOnFirstContact(examination: Examination): boolean {
  const { findings, sender } = examination;
  const asks = findings.some(
    ({ fraudType, code }) => fraudType || code === 'asksCredentials' || code === 'readsAsNotice',
  );
  return asks && sender.host !== '' && !isFromColleague(examination);
}

function firstContact({ sender: { address }, findings }: Examination): Finding {
  // A stranger has no earlier bank details that could have changed.
  const isBankChange = findings.some(({ fraudType }) => fraudType === 'banking');
  const weights = { spearPhishing: isBankChange ? 35 : 15, phishing: 10 };
  return circumstantial(finding('firstContact', { address }, weights));
}

export function knownIndicator({ kind, value }: Indicator): Finding {
  const found = {
    link: finding('knownLink', { link: value }, { phishing: decisive }),
    domain: finding('knownDomain', { domain: value }, { phishing: decisive }),
    hash: finding('knownFile', { hash: value }, { malware: decisive }),
  };
  return { ...found[kind], isCertain: true };
}

export function conclude(examination: Examination, knowledge: Knowledge = {}): Analysis {
  const { isFirstContact, indicators = [], lessons = [], reports = [] } = knowledge;
  const findings = [
    ...indicators.map(knownIndicator),
    ...reports.flatMap(weighReport),
    ...applyLessons(lessons, examination),
    ...examination.findings,
    ...(isFirstContact && dependsOnFirstContact(examination) ? [firstContact(examination)] : []),
  ];
  return { message: examination.message, ...reachVerdict(findings) };
}
