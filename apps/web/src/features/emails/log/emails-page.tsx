import { Box, Flex, Text } from '@chakra-ui/react';
import { emailSearchKeys, parseSearch } from '@mailwarden/validation';
import { keepPreviousData } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../../shared/api/client.ts';
import { toFailure } from '../../../shared/api/failure.ts';
import { createLogMemory, useLogState } from '../../../shared/log/log-state.ts';
import { PeriodSelect } from '../../../shared/log/period-select.tsx';
import { SearchBox } from '../../../shared/log/search-box.tsx';
import { useFullPage } from '../../../shared/navigation/page-frame.ts';
import { ErrorState } from '../../../shared/ui/error-state.tsx';
import { IconAction } from '../../../shared/ui/icon-action.tsx';
import { LoadingRows } from '../../../shared/ui/loading-rows.tsx';
import { Paging } from '../../../shared/ui/paging.tsx';
import { ImportButton, ImportHost } from '../import/import-entry.tsx';
import { EmailsTable } from './emails-table.tsx';
import { NoEmails } from './no-emails.tsx';

const memory = createLogMemory('emails');

export function EmailsPage(): ReactElement {
  const { t } = useTranslation();
  const log = useLogState(memory);
  const { query, period, until } = log.input;
  const isReadable = parseSearch(query, emailSearchKeys).ok;
  const result = trpc.emails.list.useQuery(log.input, {
    enabled: isReadable,
    placeholderData: keepPreviousData,
  });
  const found = isReadable && !result.isError ? result.data : undefined;
  useFullPage();

  return (
    <Flex direction="column" flex="1" bg="bg">
      <Flex gap="2" px="4" py="2" wrap="wrap" align="flex-start">
        <SearchBox
          query={query}
          keys={emailSearchKeys}
          placeholder={t('emails.searchPlaceholder')}
          onSearch={(text) =>
            text === query && !until ? result.refetch() : log.search({ query: text })
          }
        />
        <PeriodSelect value={period} onChange={(chosen) => log.search({ period: chosen })} />
        <IconAction
          label={t('logs.refresh')}
          size="sm"
          variant="outline"
          onClick={() => (until ? log.search({}) : result.refetch())}
        >
          <RefreshCw />
        </IconAction>
        <ImportButton variant="outline" compact />
      </Flex>

      <Box flex="1" aria-busy={result.isPlaceholderData} _loading={{ opacity: 0.6 }}>
        {result.isError && (
          <ErrorState failure={toFailure(result.error)} onRetry={result.refetch} />
        )}
        {result.isLoading && <LoadingRows />}
        {found &&
          (found.items.length > 0 ? <EmailsTable emails={found.items} /> : <NoEmails log={log} />)}
      </Box>

      {found && found.total > 0 && (
        <Flex
          position="sticky"
          bottom="0"
          bg="bg"
          borderTopWidth="1px"
          px="4"
          py="1"
          columnGap="4"
          align="center"
          wrap="wrap"
        >
          <Text role="status" fontSize="xs" fontWeight="semibold">
            {t('emails.count', { count: found.total })}
          </Text>
          <Box flex="1 1 20rem">
            <Paging
              page={log.input.page}
              perPage={log.input.perPage}
              total={found.total}
              onPageChange={(page) => log.goToPage(page, found.until)}
              onPerPageChange={log.setPerPage}
            />
          </Box>
        </Flex>
      )}
      <ImportHost />
    </Flex>
  );
}
