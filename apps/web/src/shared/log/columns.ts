import { useStore } from '../storage/store.ts';
import type { Column, Log, LogItem } from './log.ts';
import { memoryOf } from './log-memory.ts';

export function useShownColumns<Item extends LogItem>(log: Log<Item>): Column<Item>[] {
  const chosen = useStore(memoryOf(log.name).columns);
  return log.columns.filter(
    ({ id, shown }) => shown === 'always' || (chosen?.[id] ?? shown === 'byDefault'),
  );
}
