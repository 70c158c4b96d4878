import { Stack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { LoadingRows } from '../../shared/ui/loading-rows.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { PanelFailure } from '../../shared/ui/panel-failure.tsx';

interface WidgetProps<Data> {
  /** The title while there is no data. Loaded data brings its own titles. */
  title: string;
  query: { data: Data | undefined; error: unknown; isPlaceholderData: boolean; refetch(): unknown };
  children(data: Data): ReactNode;
}

/** A part of the dashboard that loads, and fails, by itself. */
export function Widget<Data>({ title, query, children }: WidgetProps<Data>): ReactElement {
  const { data, error, isPlaceholderData: isStale } = query;
  // A refresh that fails must not leave an old "all clear" on the screen.
  if (error || data === undefined) {
    return (
      <Panel title={title}>
        {error ? <PanelFailure error={error} onRetry={() => query.refetch()} /> : <LoadingRows />}
      </Panel>
    );
  }
  return (
    <Stack gap="4" aria-busy={isStale} opacity={isStale ? 0.6 : 1} transition="opacity 0.15s">
      {children(data)}
    </Stack>
  );
}
