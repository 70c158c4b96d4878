import { Dialog, Portal } from '@chakra-ui/react';
import { type ReactElement, useState } from 'react';
import { isComposing } from '../../../shared/navigation/shortcuts.ts';
import { CommandPalette } from './command-palette.tsx';
import { openDialog } from './open-dialog.ts';
import { ShortcutList } from './shortcut-list.tsx';

/** Where the focus goes on closing: back to where it was, unless a command opened a page. */
function useFinalFocus(): () => HTMLElement | null {
  const [opener] = useState(document.activeElement);
  return () => {
    const target = document.activeElement === document.body ? opener : document.activeElement;
    return target instanceof HTMLElement ? target : null;
  };
}

/**
 * The palette and the shortcut list share one dialog, so that switching keeps the focus's return
 * target.
 */
export function CommandDialogs({ open }: { open: 'palette' | 'shortcuts' }): ReactElement {
  const finalFocus = useFinalFocus();
  return (
    <Dialog.Root
      open
      size={open === 'palette' ? 'md' : 'sm'}
      finalFocusEl={finalFocus}
      onOpenChange={() => openDialog.set(null)}
      onEscapeKeyDown={(event) => isComposing(event) && event.preventDefault()}
    >
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner px="3">
          <Dialog.Content overflow="hidden">
            {open === 'palette' ? <CommandPalette /> : <ShortcutList />}
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
