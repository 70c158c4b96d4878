import { Button, Center } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../shared/ui/notice.tsx';

export function InvalidConfigPage(): ReactElement {
  const { t } = useTranslation();
  return (
    <Center as="main" minH="dvh">
      <Notice
        isAlert
        icon={<TriangleAlert />}
        title={t('ui.error')}
        text={t('shell.invalidConfig')}
      >
        <Button size="sm" colorPalette="accent" onClick={() => location.reload()}>
          {t('shell.refreshPage')}
        </Button>
      </Notice>
    </Center>
  );
}
