import { Stack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { OneOf } from '../../shared/administration/choices.tsx';

export const backfillLengths = [1, 7, 30, 90];

interface BackfillChoiceProps {
  /** The backfill lengths on offer, in days. Zero means no backfill. */
  lengths: number[];
  value: number;
  onChange(days: number): void;
}

export function BackfillChoice({ lengths, value, onChange }: BackfillChoiceProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Stack gap="3">
      <OneOf
        label={t('mailboxes.backfill.label')}
        choices={lengths.map((count) => ({
          value: String(count),
          title: count ? t('mailboxes.backfill.days', { count }) : t('mailboxes.backfill.none'),
        }))}
        value={String(value)}
        onChange={(days) => onChange(Number(days))}
      />
      <Text color="fg.muted" fontSize="xs">
        {t('mailboxes.backfill.hint')}
      </Text>
    </Stack>
  );
}
