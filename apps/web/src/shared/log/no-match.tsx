import { Button } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../ui/notice.tsx';
import type { LogState } from './log-state.ts';

export function NoMatch({ title, state }: { title: string; state: LogState }): ReactElement {
  const { t } = useTranslation();
  const { query, period, since, page } = state.view;
  return (
    <Notice icon={<SearchX />} title={title} text={t('logs.noMatch')}>
      {(period !== '90d' || since || page > 1) && (
        <Button size="sm" colorPalette="accent" onClick={() => state.search({ period: '90d' })}>
          {t('logs.widen')}
        </Button>
      )}
      {query !== '' && (
        <Button size="sm" variant="outline" onClick={() => state.search({ query: '' })}>
          {t('logs.clearSearch')}
        </Button>
      )}
    </Notice>
  );
}
