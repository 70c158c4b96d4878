import { Badge, type BadgeProps } from '@chakra-ui/react';
import type { FileAnalysis } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

const palettes = {
  clean: 'legit',
  notFullyScanned: 'spam',
  suspicious: 'warning',
  malware: 'malware',
};

export function FileVerdictBadge({
  verdict,
  ...rest
}: BadgeProps & Pick<FileAnalysis, 'verdict'>): ReactElement {
  const { t } = useTranslation();
  return (
    <Badge colorPalette={palettes[verdict]} {...rest}>
      {t(`files.verdicts.${verdict}`)}
    </Badge>
  );
}
