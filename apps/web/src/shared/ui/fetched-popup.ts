import { type ComponentProps, type KeyboardEvent, useState } from 'react';
import { showErrorToast } from './toasts.ts';

interface FetchedPopup<Module> {
  /** Undefined until the popup has been opened once. */
  module: Module | undefined;
  popup: { isOpen: boolean; onOpenChange(isOpen: boolean): void };
  trigger: Pick<ComponentProps<'button'>, 'aria-expanded' | 'onClick' | 'onKeyDown'>;
}

/**
 * Loads a popup's code when it is first opened, since most are never opened. It avoids `lazy`, with
 * which a failed fetch would crash the page.
 */
export function useFetchedPopup<Module>(load: () => Promise<Module>): FetchedPopup<Module> {
  const [isOpen, setOpen] = useState(false);
  const [module, setModule] = useState<Module>();

  async function open(): Promise<void> {
    try {
      setModule(module ?? (await load()));
      setOpen(true);
    } catch {
      showErrorToast();
    }
  }

  function openByArrow(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    void open();
  }

  return {
    module,
    popup: { isOpen, onOpenChange: setOpen },
    trigger: {
      'aria-expanded': isOpen,
      onClick: isOpen ? () => setOpen(false) : open,
      onKeyDown: openByArrow,
    },
  };
}
