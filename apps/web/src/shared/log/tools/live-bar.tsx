import { Button, Flex, Status } from '@chakra-ui/react';
import { ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '../../api/failure.ts';
import { type LiveRows, mostLiveRows } from '../live-rows.ts';

/** Replaces the paging controls in real-time mode. */
export function LiveBar({ live }: { live: LiveRows<unknown> }): ReactElement {
  const { t } = useTranslation();
  const { failure, held, isFull } = live;
  const usual = t(isFull ? 'explorer.live.latest' : 'explorer.live.watching', {
    most: mostLiveRows,
  });

  function showHeld(): void {
    live.release();
    scrollTo({ top: 0 });
  }

  return (
    <Flex minH="10" align="center" justify="space-between" gap="3">
      <Status.Root
        role={failure ? 'alert' : undefined}
        size="sm"
        colorPalette={failure ? 'danger' : 'success'}
      >
        <Status.Indicator />
        {failure ? `${describeFailure(t, failure)} ${t('explorer.live.retrying')}` : usual}
      </Status.Root>
      {held.length > 0 && (
        <Button size="xs" colorPalette="accent" onClick={showHeld}>
          <ArrowUp />
          {t('explorer.live.show', { count: held.length })}
        </Button>
      )}
    </Flex>
  );
}
