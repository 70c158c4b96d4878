import type { EmailDecision } from '@mailwarden/contracts';
import { policiesBySection, policyNames, policySections } from '@mailwarden/domain';
import type { TFunction } from 'i18next';
import type { PageName } from '../../../../shared/navigation/pages.ts';
import { describePolicy } from '../../../../shared/protection/wording.ts';

const isIpEntry = (value: string): boolean => /^[\d./-]+$|:/.test(value);

export function explain(t: TFunction, decision: EmailDecision): string[] {
  const { decidedBy, entry, isSenderConfirmed, autoRemediation } = decision;
  const replace = { entry: entry?.value };
  const lines: string[] = [];
  if (decidedBy === 'blockList' || decidedBy === 'allowList') {
    lines.push(t(`decision.grounds.${decidedBy}`, { replace }));
  } else if (decidedBy === 'falsePositiveProtection' || decidedBy === 'none') {
    lines.push(t(`decision.grounds.${decidedBy}`));
  } else {
    lines.push(t('decision.grounds.policy', { policy: describePolicy(t, decidedBy) }));
    if (autoRemediation) lines.push(t('decision.autoRemediation'));
  }
  if (entry && decidedBy !== 'blockList' && decidedBy !== 'allowList') {
    const isUnproven = !isSenderConfirmed && !isIpEntry(entry.value);
    lines.push(t(isUnproven ? 'decision.unconfirmed' : 'decision.notCovered', { replace }));
  }
  if (entry && !entry.stillStands) lines.push(t('decision.entryGone'));
  return lines;
}

/** The settings page for the list entry or policy that decided. */
export function findSetting({
  decidedBy,
  entry,
}: EmailDecision): { page: PageName; query?: string } | null {
  const policy = policyNames.find((name) => name === decidedBy);
  const section = policySections.find((name) =>
    policiesBySection[name].some((each) => each === policy),
  );
  if (section) return { page: section };
  if (decidedBy === 'falsePositiveProtection') return { page: 'generalSettings' };
  if (!entry?.stillStands) return null;
  return {
    page: 'allowBlockList',
    query: `${new URLSearchParams({ list: entry.list, q: entry.value })}`,
  };
}
