import { Skeleton, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

const rows = Array.from({ length: 10 }, (_, index) => index);

/** The first load of a table or a page. */
export function LoadingRows(): ReactElement {
  const { t } = useTranslation();
  return (
    <Stack role="status" aria-label={t('ui.loading')} gap="4" p="4">
      {rows.map((row) => (
        <Skeleton key={row} height="4.5" />
      ))}
    </Stack>
  );
}
