import { Button, Flex, Text } from '@chakra-ui/react';
import type { LogPage } from '@mailwarden/contracts';
import { Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccess } from '../../session/access.ts';
import type { Exploration } from '../exploration.ts';

interface SelectionBarProps {
  exploration: Exploration;
  page: LogPage<unknown>;
  /** The log's own actions on the selection. */
  children: ReactNode;
}

export function SelectionBar({ exploration, page, children }: SelectionBarProps): ReactElement {
  const { t } = useTranslation();
  const { log, state, selection, exactTotal, isLive, setTool } = exploration;
  const mayExport = !useAccess().denial(log.exportPermission);
  // In real time "all" would be a moving target.
  const total = selection.isWhole || isLive ? null : exactTotal;

  function selectWhole(count: number): void {
    selection.selectWhole(page, count);
    state.goToPage(state.view.page, page.until);
  }

  return (
    <Flex
      role="region"
      aria-label={t('explorer.selection.title')}
      colorPalette="accent"
      bg="accent.subtle"
      minH="10"
      align="center"
      gap="2"
      wrap="wrap"
    >
      <Text role="status" fontWeight="semibold" me="1">
        {t('explorer.selection.count', { count: selection.count })}
      </Text>
      {total !== null && total > selection.count && (
        <Button size="xs" variant="ghost" onClick={() => selectWhole(total)}>
          {t('explorer.selection.whole', { total })}
        </Button>
      )}
      <Button size="xs" variant="ghost" me="auto" onClick={selection.clear}>
        {t('explorer.selection.clear')}
      </Button>
      {children}
      {mayExport && (
        <Button size="xs" onClick={() => setTool('export')}>
          <Download />
          {t('explorer.selection.export')}
        </Button>
      )}
    </Flex>
  );
}
