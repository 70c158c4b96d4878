import type { EntryIndex } from './lists/entry-index.ts';
import { type ActiveEntry, matchLists, type Origin } from './lists/match.ts';
import type { ProtectionMode } from './policies.ts';
import {
  type Judgement,
  type Policies,
  type Policy,
  type PolicyName,
  policyFor,
} from './policies.ts';
import type { Verdict } from './verdicts.ts';

/** All that a decision may know of a message. */
export interface MailFacts extends Judgement, Origin {
  /** The provider had put it in the spam folder. */
  foundInSpam: boolean;
  /** No part of it went unread. It counts only for mail in the spam folder. */
  isFullyScanned: boolean;
}

export interface Rules {
  mode: ProtectionMode;
  falsePositiveProtection: boolean;
  policies: Policies;
  entries: EntryIndex<ActiveEntry>;
}

export const grounds = ['blockList', 'allowList', 'falsePositiveProtection', 'none'] as const;
export type Ground = (typeof grounds)[number] | PolicyName;

export interface Decision extends Policy {
  /** In monitoring mode, the action is the one that would have run. */
  mode: ProtectionMode;
  decidedBy: Ground;
  /** The entry that matched. An allow entry may have matched and not decided. */
  entry: ActiveEntry | null;
}

const leaveAlone: Policy = { action: 'noAction', destination: null, autoRemediation: false };

function isExcused(verdict: Verdict, { isSimulation }: ActiveEntry): boolean {
  if (verdict === 'malware') return false;
  return isSimulation || (verdict !== 'phishing' && verdict !== 'spearPhishing');
}

/** The provider may have seen what we could not read, so only fully scanned mail overrules it. */
function isFalsePositive(mail: MailFacts): boolean {
  return (
    mail.verdict === 'legit' && mail.foundInSpam && mail.isSenderConfirmed && mail.isFullyScanned
  );
}

/** What is to be done with a message. Live mail and every preview go through this one function. */
export function decide(mail: MailFacts, rules: Rules): Decision {
  const match = matchLists(mail, rules.entries);
  const known = { ...leaveAlone, mode: rules.mode, entry: match?.entry ?? null };

  if (match?.entry.list === 'block') {
    return { ...known, action: 'moveToTrash', decidedBy: 'blockList' };
  }
  if (rules.mode === 'protection' && rules.falsePositiveProtection && isFalsePositive(mail)) {
    return { ...known, action: 'moveToInbox', decidedBy: 'falsePositiveProtection' };
  }
  if (match?.counts && isExcused(mail.verdict, match.entry)) {
    return { ...known, decidedBy: 'allowList' };
  }
  const policy = policyFor(mail);
  if (!policy) return { ...known, decidedBy: 'none' };
  return { ...known, ...rules.policies[policy], decidedBy: policy };
}
