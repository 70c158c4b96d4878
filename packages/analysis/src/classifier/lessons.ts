import { isThreat, type Verdict, verdicts } from '@mailwarden/validation';
import { haveSameOwner, hostOfAddress } from '../domains/domain-names.ts';
import { isFromColleague, isFromConfirmedOrganisation, type Sender } from '../evidence.ts';
import { circumstantial, decisive, type Finding, finding } from '../finding.ts';
import type { Classification } from '../types.ts';
import { resemblance, type Sketch } from './sketch.ts';

// A workspace's corrections act on the messages that share many tokens with them. Adding them to
// the base model's counts would not do: three French spams would teach it that French is spam.

/** What an analyst decided about one message. */
export interface Lesson extends Classification {
  sketch: Sketch;
  senderAddress: string;
  isSenderConfirmed: boolean;
}

interface Pupil {
  sketch: Sketch;
  sender: Sender;
}

/** The resemblance at which a lesson starts to count, and at which it is enough alone. */
const reach = { sameSender: { from: 0.1, to: 0.25 }, anySender: { from: 0.3, to: 0.55 } };
/** "Thanks, see you Monday" resembles too much. */
const minTokens = 12;
const nuisances: readonly Verdict[] = ['lowPriority', 'spam', 'scam'];

function isSameSender(lesson: Lesson, { sender }: Pupil): boolean {
  // A forgery teaches nothing about the real owner of the address, nor the reverse.
  return lesson.senderAddress === sender.address && lesson.isSenderConfirmed === sender.isConfirmed;
}

function strength(lesson: Lesson, pupil: Pupil): number {
  const isSame = isSameSender(lesson, pupil);
  if (!isSame && Math.min(lesson.sketch.length, pupil.sketch.length) < minTokens) return 0;
  const { from, to } = isSame ? reach.sameSender : reach.anySender;
  return Math.max(0, (resemblance(lesson.sketch, pupil.sketch) - from) / (to - from));
}

/** Phishing copies real mail word for word, so its lesson must not condemn the original. */
function mayBeTheOriginal(lesson: Lesson, pupil: Pupil): boolean {
  if (isSameSender(lesson, pupil)) return false;
  if (isFromColleague(pupil)) return true;
  const isSameOrganisation =
    lesson.isSenderConfirmed &&
    haveSameOwner(hostOfAddress(lesson.senderAddress), pupil.sender.host);
  const isCopy = lesson.verdict !== 'spam' && lesson.verdict !== 'lowPriority';
  return isCopy && isFromConfirmedOrganisation(pupil) && !isSameOrganisation;
}

/** Anyone can copy honest wording, so only its confirmed author is cleared of phishing. */
function clearedBy(lesson: Lesson, pupil: Pupil): Verdict[] {
  const isAuthor = isSameSender(lesson, pupil) && pupil.sender.isConfirmed;
  return verdicts
    .slice(verdicts.indexOf(lesson.verdict) + 1)
    .filter((verdict) => nuisances.includes(verdict) || (isAuthor && verdict !== 'malware'));
}

function toFinding(lesson: Lesson, pupil: Pupil, total: number): Finding[] {
  const { verdict, senderAddress: address } = lesson;
  const points = total >= 1 ? decisive : Math.floor(total * decisive);
  const clears = total >= 1 ? clearedBy(lesson, pupil) : [];
  if (verdict === 'legit') {
    return total >= 1 ? [{ ...finding('resemblesHonestMail', { address }, {}), clears }] : [];
  }
  const code = isThreat(verdict) ? 'resemblesThreat' : 'resemblesLowPriority';
  const found = circumstantial(finding(code, { address }, { [verdict]: points }));
  const fraudType = lesson.fraudType ?? undefined;
  const lowPriorityClass = lesson.lowPriorityClass ?? undefined;
  return [{ ...found, clears, fraudType, lowPriorityClass }];
}

/** The closest lesson decides, the newest among equals. Others that agree with it add to it. */
export function applyLessons(newestFirst: readonly Lesson[], pupil: Pupil): Finding[] {
  const near = newestFirst
    .map((lesson) => ({ lesson, weight: strength(lesson, pupil) }))
    .filter(({ weight }) => weight > 0)
    .filter(({ lesson }) => lesson.verdict === 'legit' || !mayBeTheOriginal(lesson, pupil))
    .sort((a, b) => b.weight - a.weight);
  const closest = near[0]?.lesson;
  if (!closest) return [];
  const total = near
    .filter(({ lesson }) => lesson.verdict === closest.verdict)
    .reduce((sum, { weight }, rank) => sum + weight / (rank + 1), 0);
  return toFinding(closest, pupil, total);
}
