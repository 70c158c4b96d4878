import { Dialog, Portal } from '@chakra-ui/react';
import { type ReactElement, useState } from 'react';
import { isComposing } from '../../../shared/navigation/shortcuts.ts';
import { CommandPalette } from './command-palette.tsx';
import { openDialog } from './open-dialog.ts';
import { ShortcutList } from './shortcut-list.tsx';

/** Where the focus goes on closing: back, unless a command has opened a page that took it. */
function useFinalFocus(): () => HTMLElement | null {
  const [opener] = useState(document.activeElement);
  return () => {
    const target = document.activeElement === document.body ? opener : document.activeElement;
    return target instanceof HTMLElement ? target : null;
  };
}

/** One dialog holds either, so that going from one to the other keeps where the focus returns. */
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
