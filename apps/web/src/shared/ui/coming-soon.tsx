import { Button } from '@chakra-ui/react';
import { Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { pages } from '../navigation/pages.ts';
import { Notice } from './notice.tsx';

export function ComingSoon(): ReactElement {
  const { t } = useTranslation();
  return (
    <Notice icon={<Hourglass />} title={t('ui.comingSoon')} text={t('shell.comingSoonText')}>
      <Button asChild size="sm" colorPalette="accent">
        <Link to={pages.logsEmails.path}>{t('shell.openEmails')}</Link>
      </Button>
    </Notice>
  );
}
