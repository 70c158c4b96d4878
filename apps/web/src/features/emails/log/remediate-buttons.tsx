import { Button, chakra } from '@chakra-ui/react';
import type { LogSelection, RemediationTarget } from '@mailwarden/contracts';
import { ArchiveRestore, ShieldAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Exploration } from '../../../shared/log/exploration.ts';
import { useRemediationPower } from '../../../shared/remediation/power.ts';

interface Remediating {
  onRemediate(target: RemediationTarget): void;
}

export function RemediateSelection(
  props: Remediating & { selection: LogSelection },
): ReactElement | null {
  const { selection, onRemediate } = props;
  const { t } = useTranslation();
  const power = useRemediationPower();
  if (!power) return null;
  const { ids } = selection;
  return (
    <Button
      size="xs"
      onClick={() => onRemediate(ids ? { kind: 'emails', ids } : { kind: 'search', ...selection })}
    >
      {power === 'restore' ? <ArchiveRestore /> : <ShieldAlert />}
      {t(`emails.${power}`)}
    </Button>
  );
}

/** Remediates every match of a search, within exactly the time window on screen. */
export function RemediateMatches(
  props: Remediating & { exploration: Exploration },
): ReactElement | null {
  const { state, ownPage: page, items, live } = props.exploration;
  const { t } = useTranslation();
  const { query } = state.view;
  if (useRemediationPower() !== 'remediate' || !query) return null;
  const window = { since: page?.since, until: live.latest ?? page?.until };
  return (
    <Button
      size="sm"
      variant="outline"
      aria-label={t('emails.remediateMatches')}
      disabled={!page || !items?.length}
      onClick={() => props.onRemediate({ kind: 'search', query, ...window })}
    >
      <ShieldAlert />
      <chakra.span hideBelow="xl">{t('emails.remediateMatches')}</chakra.span>
    </Button>
  );
}
