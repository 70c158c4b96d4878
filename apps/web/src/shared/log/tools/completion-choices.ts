import { type CompletionPoint, foldText } from '@mailwarden/validation';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Log } from '../log.ts';
import { keyOf } from '../log-queries.ts';

export interface Choice {
  value: string;
  label?: string;
}

const typingPauseMs = 150;
const longestTyped = 200;

function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setSettled, typingPauseMs, text);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

/** Keys and listed values are known here, by name and by label. Other values come from the log. */
export function useChoices(log: Log, point: CompletionPoint | null): Choice[] {
  const { key = null, typed = '' } = point ?? {};
  const kind = key === null ? undefined : log.keys[key];
  const input = { key: key ?? '', text: useSettled(typed).slice(0, longestTyped) };
  const { data: found = [] } = useQuery({
    queryKey: keyOf(log, 'suggest', input),
    queryFn: () => log.api.suggest.query(input),
    enabled: kind === 'text',
    staleTime: 60_000,
    placeholderData: (last, lastQuery) => (lastQuery?.meta?.key === key ? last : undefined),
    meta: { key },
  });
  if (!point) return [];

  const wanted = foldText(typed);
  if (key === null) {
    const keys = Object.keys(log.keys).map((name) => ({ value: name, label: log.labelOf(name) }));
    return keys.filter(({ value, label }) =>
      [value, label].some((text) => foldText(text).startsWith(wanted)),
    );
  }
  const values: Choice[] =
    typeof kind === 'object'
      ? kind.map((value) => ({ value, label: log.labelOf(key, value) }))
      : found.map((value) => ({ value }));
  return values.filter(
    ({ value, label = '' }) => value !== typed && foldText(`${value} ${label}`).includes(wanted),
  );
}
