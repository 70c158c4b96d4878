import { Stack, Text } from '@chakra-ui/react';
import type { IndicatorAdditions } from '@mailwarden/contracts';
import { defang } from '@mailwarden/validation';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { reveal } from './hostile-text.ts';

interface IndicatorOutcomeProps {
  additions: IndicatorAdditions;
  /** Shows line numbers, so that the user can find an entry in their file. */
  showsLines?: boolean;
}

/** What became of the indicators that were marked, typed or imported. */
export function IndicatorOutcome({ additions, showsLines }: IndicatorOutcomeProps): ReactElement {
  const { t } = useTranslation();
  const { rejections, ...counts } = additions;
  return (
    <Stack role="status" gap="2">
      <Text fontWeight="medium">{t('indicators.outcome', counts)}</Text>
      {rejections.length > 0 && (
        <Stack as="ul" gap="2" maxH="60" overflowY="auto" tabIndex={0}>
          {rejections.map(({ line, input, code }) => (
            <li key={`${line} ${input}`}>
              <Text fontFamily="mono" fontSize="xs" overflowWrap="anywhere">
                <bdi>{defang(reveal(input))}</bdi>
              </Text>
              <Text color="fg.warning" fontSize="xs">
                {showsLines && `${t('indicators.line', { line })} · `}
                {t(`indicators.problems.${code}`)}
              </Text>
            </li>
          ))}
        </Stack>
      )}
      {counts.rejected > rejections.length && (
        <Text color="fg.muted">{t('indicators.firstRefusals', { shown: rejections.length })}</Text>
      )}
    </Stack>
  );
}
