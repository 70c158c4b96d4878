import {
  isGmailCategory,
  type ListedEntry,
  type PolicyName,
  type Treatment,
} from '@mailwarden/domain';
import type { EntryProblem } from '@mailwarden/validation';
import type { TFunction } from 'i18next';

export function describeTreatment(t: TFunction, { action, destination }: Treatment): string {
  if (destination === null) return t(`mailTerms.actions.${action}`);
  return isGmailCategory(destination)
    ? t('emailProtection.toCategory', { category: t(`emailProtection.categories.${destination}`) })
    : t('emailProtection.toFolder', { folder: destination });
}

/** Describes a list entry's problem. `other` is the conflicting entry, if any. */
export function describeProblem(t: TFunction, code: EntryProblem, other?: ListedEntry): string {
  const replace = other && { other: other.value, list: t(`allowBlockList.inText.${other.list}`) };
  return t(`allowBlockList.problems.${code}`, { replace });
}

export function describePolicy(t: TFunction, name: PolicyName): string {
  switch (name) {
    case 'malware':
    case 'phishing':
    case 'scam':
      return t(`verdicts.${name}`);
    case 'newsletter':
    case 'social':
    case 'travel':
      return t(`mailTerms.lowPriorityClasses.${name}`);
    case 'lowSpam':
    case 'mediumSpam':
    case 'highSpam':
    case 'otherFraud':
      return t(`emailProtection.names.${name}`);
    default:
      return t(`fraudTypes.${name}`);
  }
}
