import { Badge, chakra } from '@chakra-ui/react';
import type { ClickRow } from '@mailwarden/contracts';
import type { LinkVerdict } from '@mailwarden/domain';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export const linkPalettes: Record<LinkVerdict, string> = {
  clean: 'neutral',
  doubtful: 'warning',
  malicious: 'danger',
};

export function LinkVerdictBadge({ verdict }: { verdict: LinkVerdict }): ReactElement {
  const { t } = useTranslation();
  return <Badge colorPalette={linkPalettes[verdict]}>{t(`timeOfClick.verdicts.${verdict}`)}</Badge>;
}

/** A click's outcome. It is highlighted when the user went past a warning without isolation. */
export function Visit({ click: { status, isIsolated } }: { click: ClickRow }): ReactElement {
  const { t } = useTranslation();
  const isExposed = status === 'warningVisited' && !isIsolated;
  return (
    <chakra.span {...(isExposed && { color: 'fg.error', fontWeight: 'medium' })}>
      {t(`timeOfClick.statuses.${status}`)}
      {isIsolated && <chakra.span color="fg.muted"> · {t('timeOfClick.isolated')}</chakra.span>}
    </chakra.span>
  );
}
