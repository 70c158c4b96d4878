import { lazy, type ReactElement, Suspense } from 'react';
import { useShortcut } from '../../../shared/navigation/shortcuts.ts';
import { useStore } from '../../../shared/storage/store.ts';
import { openDialog } from './open-dialog.ts';

const CommandDialogs = lazy(async () => ({
  default: (await import('./command-dialogs.tsx')).CommandDialogs,
}));

/** Only listens for the keys. The dialogs are fetched when one is first asked for. */
export function CommandsHost(): ReactElement {
  const open = useStore(openDialog);
  useShortcut('mod+k', () => openDialog.set(open === 'palette' ? null : 'palette'));
  useShortcut('?', () => openDialog.set('shortcuts'));
  return <Suspense>{open && <CommandDialogs open={open} />}</Suspense>;
}
