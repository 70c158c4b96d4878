import { Box, Stack, Text } from '@chakra-ui/react';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../shared/api/client.ts';
import { toFailure } from '../../shared/api/failure.ts';
import { ModeNote } from '../../shared/protection/mode-note.tsx';
import { ErrorState } from '../../shared/ui/error-state.tsx';
import { LoadingRows } from '../../shared/ui/loading-rows.tsx';
import { EntryInput } from './entry-input.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { useListView } from './list-view.ts';
import { SavedEntries } from './saved-entries.tsx';
import { Toolbar } from './toolbar.tsx';

export function ListsPage(): ReactElement {
  const { t } = useTranslation();
  const [view, change] = useListView();
  const [pasted, setPasted] = useState<string>();
  const { q: query, ...rest } = view;
  const { data, error, refetch, isPlaceholderData } = trpc.allowBlockList.list.useQuery(
    { ...rest, query },
    { placeholderData: keepPreviousData, gcTime: 0 },
  );
  const reload = (): void => void refetch();

  // After a removal, the page that was shown may be past the last.
  const lastPage =
    data && !isPlaceholderData ? Math.max(1, Math.ceil(data.total / view.perPage)) : view.page;
  useEffect(() => {
    if (view.page > lastPage) change({ page: lastPage });
  });

  return (
    <Stack gap="3">
      <Toolbar view={view} counts={data?.counts} onChange={change} onImport={() => setPasted('')} />
      <Text color="fg.muted">{t(`allowBlockList.effects.${view.list}`)}</Text>
      <EntryInput list={view.list} onImport={setPasted} onSaved={reload} />
      <Box bg="bg" borderWidth="1px" rounded="l3" overflow="hidden" aria-busy={isPlaceholderData}>
        {error && <ErrorState failure={toFailure(error)} onRetry={reload} />}
        {!error && !data && <LoadingRows />}
        {!error && data && (
          <SavedEntries {...data} view={view} onChange={change} onSaved={reload} />
        )}
      </Box>
      <ModeNote />
      {pasted !== undefined && (
        <ImportDialog
          list={view.list}
          pasted={pasted}
          onClose={() => setPasted(undefined)}
          onSaved={() => {
            setPasted(undefined);
            reload();
          }}
        />
      )}
    </Stack>
  );
}
