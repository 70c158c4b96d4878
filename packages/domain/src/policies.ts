import type { MailAction } from './actions.ts';
import {
  type FraudType,
  fraudTypes,
  type LowPriorityClass,
  lowPriorityClasses,
  type SpamLevel,
  type Verdict,
} from './verdicts.ts';

export const policySections = [
  'antimalware',
  'antiphishing',
  'antispearphishing',
  'antispam',
  'classification',
] as const;
export type PolicySection = (typeof policySections)[number];

/** The policies that are read and saved together. */
export const policiesBySection = {
  antimalware: ['malware'],
  antiphishing: ['phishing'],
  antispearphishing: [...fraudTypes, 'otherFraud'],
  antispam: ['lowSpam', 'mediumSpam', 'highSpam', 'scam'],
  classification: lowPriorityClasses,
} as const satisfies Record<PolicySection, readonly string[]>;

export type PolicyName = (typeof policiesBySection)[PolicySection][number];
export const policyNames: PolicyName[] = Object.values(policiesBySection).flat();

export const verdictsBySection: Record<PolicySection, Verdict[]> = {
  antimalware: ['malware'],
  antiphishing: ['phishing'],
  antispearphishing: ['spearPhishing'],
  antispam: ['spam', 'scam'],
  classification: ['lowPriority'],
};

/** Gmail's inbox tabs, under its own names for them. */
export const gmailCategories = [
  'CATEGORY_PERSONAL',
  'CATEGORY_SOCIAL',
  'CATEGORY_PROMOTIONS',
  'CATEGORY_UPDATES',
  'CATEGORY_FORUMS',
] as const;
export type GmailCategory = (typeof gmailCategories)[number];

export function isGmailCategory(destination: string | null): destination is GmailCategory {
  return gmailCategories.some((category) => category === destination);
}

export const maxFolderLength = 100;

/**
 * Folders that cannot be a move's destination: they have their own actions, or hold no incoming
 * mail.
 */
const reservedFolder = /^(inbox|spam|junk|trash|sent|drafts?|category_.*)$/i;

/** A slash separates the levels of a folder. */
export function isFolderName(name: string): boolean {
  const isPlain = name.length <= maxFolderLength && !/[\p{C}\\*%]/u.test(name);
  const hasLevels = name.split('/').every((level) => /[^.\s]/.test(level));
  return isPlain && hasLevels && !reservedFolder.test(name);
}

export interface Treatment {
  action: MailAction;
  /** A folder or a Gmail category for `move`, else null. */
  destination: string | null;
}

export interface Policy extends Treatment {
  autoRemediation: boolean;
}

export type Policies = Record<PolicyName, Policy>;

/** Threats go to spam, where their reader can still find them. The rest is left alone. */
export function defaultPolicy(name: PolicyName): Policy {
  const isHarmless = lowPriorityClasses.some((each) => each === name);
  const action = isHarmless ? 'noAction' : 'moveToSpam';
  return { action, destination: null, autoRemediation: false };
}

export interface Judgement {
  verdict: Verdict;
  fraudType: FraudType | null;
  spamLevel: SpamLevel | null;
  lowPriorityClass: LowPriorityClass | null;
}

/** Legit mail falls under no policy. A verdict that a person set may lack its level or class. */
export function policyFor(judgement: Judgement): PolicyName | null {
  switch (judgement.verdict) {
    case 'legit':
      return null;
    case 'lowPriority':
      return judgement.lowPriorityClass ?? 'newsletter';
    case 'spam':
      return `${judgement.spamLevel ?? 'medium'}Spam`;
    case 'spearPhishing':
      return judgement.fraudType ?? 'otherFraud';
    default:
      return judgement.verdict;
  }
}

export const protectionModes = ['monitoring', 'protection'] as const;
export type ProtectionMode = (typeof protectionModes)[number];
