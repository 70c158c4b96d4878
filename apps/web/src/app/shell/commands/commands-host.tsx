import type { ReactElement } from 'react';
import { useShortcut } from '../../../shared/navigation/shortcuts.ts';
import { useStore } from '../../../shared/storage/store.ts';
import { useFetched } from '../../../shared/ui/use-fetched.ts';
import { openDialog } from './open-dialog.ts';

const loadCommandDialogs = () => import('./command-dialogs.tsx');

/** Listens for the shortcuts. The dialogs' code is loaded when one is first opened. */
export function CommandsHost(): ReactElement | null {
  const open = useStore(openDialog);
  useShortcut('mod+k', () => openDialog.set(open === 'palette' ? null : 'palette'));
  useShortcut('?', () => openDialog.set('shortcuts'));
  const fetched = useFetched(loadCommandDialogs, open !== null, () => openDialog.set(null));
  return open && fetched ? <fetched.CommandDialogs open={open} /> : null;
}
