import { Box, Button, Flex } from '@chakra-ui/react';
import type { ListEntry } from '@mailwarden/contracts';
import { ListPlus, SearchX, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../shared/ui/notice.tsx';
import { Paging } from '../../shared/ui/paging.tsx';
import { EditDialog } from './edit-dialog.tsx';
import { EntriesTable } from './entries-table.tsx';
import type { ListView } from './list-view.ts';
import { RemoveDialog } from './remove-dialog.tsx';

interface SavedEntriesProps {
  items: ListEntry[];
  total: number;
  view: ListView;
  onChange(change: Partial<ListView>): void;
  onSaved(): void;
}

function NoEntries({ view, onChange }: SavedEntriesProps): ReactElement {
  const { t } = useTranslation();
  if (view.q === '') {
    const title = t(`allowBlockList.empty.${view.list}`);
    return <Notice icon={<ListPlus />} title={title} text={t('allowBlockList.empty.text')} />;
  }
  return (
    <Notice
      icon={<SearchX />}
      title={t('allowBlockList.noMatch.title')}
      text={t('allowBlockList.noMatch.text')}
    >
      <Button size="sm" variant="outline" onClick={() => onChange({ q: '' })}>
        {t('allowBlockList.noMatch.clear')}
      </Button>
    </Notice>
  );
}

export function SavedEntries(props: SavedEntriesProps): ReactElement {
  const { items, total, view, onChange, onSaved } = props;
  const { t } = useTranslation();
  const [ticked, setTicked] = useState<ListEntry[]>([]);
  const [task, setTask] = useState<{ edit?: ListEntry; remove?: ListEntry[] }>({});
  // Only what is on screen can be removed.
  const selected = items.filter((item) => ticked.some(({ id }) => id === item.id));
  const dialog = {
    onClose: () => setTask({}),
    onSaved() {
      setTask({});
      onSaved();
    },
  };

  if (total === 0) return <NoEntries {...props} />;
  return (
    <>
      <EntriesTable
        label={t(`allowBlockList.names.${view.list}`)}
        entries={items}
        selected={selected}
        onSelect={setTicked}
        onEdit={(edit) => setTask({ edit })}
        onRemove={(entry) => setTask({ remove: [entry] })}
      />
      <Flex align="center" wrap="wrap" gap="3" px="3" py="2">
        {selected.length > 0 && (
          <Button
            size="xs"
            variant="subtle"
            colorPalette="danger"
            onClick={() => setTask({ remove: selected })}
          >
            <Trash2 /> {t('allowBlockList.remove', { count: selected.length })}
          </Button>
        )}
        <Box flex="1 1 20rem">
          <Paging
            page={view.page}
            perPage={view.perPage}
            total={total}
            onPageChange={(page) => onChange({ page })}
            onPerPageChange={(perPage) => onChange({ perPage })}
          />
        </Box>
      </Flex>
      {task.edit && <EditDialog entry={task.edit} {...dialog} />}
      {task.remove && <RemoveDialog entries={task.remove} {...dialog} />}
    </>
  );
}
