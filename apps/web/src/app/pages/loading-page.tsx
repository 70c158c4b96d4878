import { Center, Spinner } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function LoadingPage(): ReactElement {
  const { t } = useTranslation();
  return (
    <Center role="status" aria-label={t('ui.loading')} minH="dvh">
      <Spinner size="lg" color="accent.fg" />
    </Center>
  );
}
