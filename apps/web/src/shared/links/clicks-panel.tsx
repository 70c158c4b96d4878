import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ClickRow } from '@mailwarden/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../api/client.ts';
import { toFailure } from '../api/failure.ts';
import { TimeCell } from '../log/time-cell.tsx';
import { Address } from '../mail/address.tsx';
import { useAccess } from '../session/access.ts';
import { Panel } from '../ui/panel.tsx';
import { PanelFailure } from '../ui/panel-failure.tsx';
import { LinkVerdictBadge, Visit } from './click-badges.tsx';
import { ShortLink } from './short-link.tsx';

function Click({ click }: { click: ClickRow }): ReactElement {
  return (
    <Stack
      as="li"
      gap="0.5"
      py="2"
      fontSize="13px"
      borderTopWidth="1px"
      _first={{ pt: '0', borderTopWidth: '0' }}
    >
      <Flex align="center" justify="space-between" columnGap="3" wrap="wrap">
        <Flex flex={{ base: '1 1 100%', sm: '1 1 12rem' }} minW="0" fontWeight="medium">
          <Address value={click.to} />
        </Flex>
        <Visit click={click} />
        <LinkVerdictBadge verdict={click.verdict} />
      </Flex>
      <Flex align="center" justify="space-between" gap="3" whiteSpace="nowrap">
        <ShortLink url={click.url} />
        <TimeCell time={click.clickedAt} />
      </Flex>
    </Stack>
  );
}

interface ClicksPanelProps {
  operation: 'listForEmail' | 'listForRemediation';
  id: string;
}

/**
 * Lists clicks, and renders only if there are any: none are recorded where links are not rewritten.
 */
export function ClicksPanel({ operation, id }: ClicksPanelProps): ReactElement | null {
  const { t } = useTranslation();
  const { data, error, refetch } = useQuery({
    queryKey: [['timeOfClick', operation], id],
    queryFn: () => client.timeOfClick[operation].query({ id }),
    enabled: !useAccess().denial('timeOfClick.read'),
  });
  const title = t('timeOfClick.whoClicked');
  if (error && toFailure(error).code !== 'UPSTREAM_UNSUPPORTED') {
    return (
      <Panel title={title}>
        <PanelFailure error={error} onRetry={refetch} />
      </Panel>
    );
  }
  if (!data?.total) return null;
  const { items, total } = data;
  const count = (
    <Text color="fg.muted" fontSize="xs">
      {total > items.length
        ? t('timeOfClick.latest', { shown: items.length, total })
        : t('timeOfClick.count', { count: total })}
    </Text>
  );
  return (
    <Panel title={title} action={count}>
      <Stack as="ul" aria-label={title} tabIndex={0} gap="0" maxH="80" overflowY="auto">
        {items.map((click) => (
          <Click key={click.id} click={click} />
        ))}
      </Stack>
    </Panel>
  );
}
