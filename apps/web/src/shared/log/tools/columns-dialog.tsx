import { Button, Checkbox, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from '../../storage/store.ts';
import { Modal } from '../../ui/modal.tsx';
import { useShownColumns } from '../columns.ts';
import type { Exploration } from '../exploration.ts';
import { memoryOf } from '../log-memory.ts';

interface ShownProps {
  label: string;
  isShown: boolean;
  isFixed?: boolean;
  onChange(isShown: boolean): void;
}

function Shown({ label, isShown, isFixed, onChange }: ShownProps): ReactElement {
  return (
    <Checkbox.Root
      size="sm"
      colorPalette="accent"
      checked={isShown}
      disabled={isFixed}
      onCheckedChange={({ checked }) => onChange(checked === true)}
    >
      <Checkbox.HiddenInput />
      <Checkbox.Control />
      <Checkbox.Label>{label}</Checkbox.Label>
    </Checkbox.Root>
  );
}

export function ColumnsDialog({
  exploration: { log, setTool },
}: {
  exploration: Exploration;
}): ReactElement {
  const { t } = useTranslation();
  const { columns, hidesHistogram } = memoryOf(log.name);
  const shown = useShownColumns(log);
  const isHistogramHidden = useStore(hidesHistogram);

  function reset(): void {
    columns.set(undefined);
    hidesHistogram.set(undefined);
  }

  return (
    <Modal
      title={t('logs.tools.columns')}
      size="xs"
      onClose={() => setTool(null)}
      footer={
        <Button size="sm" variant="outline" onClick={reset}>
          {t('explorer.columns.reset')}
        </Button>
      }
    >
      <Stack gap="2.5">
        {log.columns.map((column) => (
          <Shown
            key={column.id}
            label={column.label}
            isShown={shown.includes(column)}
            isFixed={column.shown === 'always'}
            onChange={(isShown) => columns.set({ ...columns.get(), [column.id]: isShown })}
          />
        ))}
      </Stack>
      <Stack borderTopWidth="1px" pt="4">
        <Shown
          label={t('logs.histogram.title')}
          isShown={!isHistogramHidden}
          onChange={(isShown) => hidesHistogram.set(!isShown)}
        />
      </Stack>
    </Modal>
  );
}
