import { Badge, type BadgeProps } from '@chakra-ui/react';
import type { Verdict } from '@mailwarden/domain';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function VerdictBadge({
  verdict,
  ...rest
}: BadgeProps & { verdict: Verdict }): ReactElement {
  const { t } = useTranslation();
  return (
    <Badge colorPalette={verdict} {...rest}>
      {t(`verdicts.${verdict}`)}
    </Badge>
  );
}
