import { Center } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function Nothing(): ReactElement {
  const { t } = useTranslation();
  return (
    <Center color="fg.muted" py="8">
      {t('reports.nothing')}
    </Center>
  );
}
