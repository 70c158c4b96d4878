import {
  type ComponentProps,
  cloneElement,
  type KeyboardEvent,
  type ReactElement,
  useId,
  useState,
} from 'react';
import type { ChoiceMenuList, Choices } from './choice-menu-list.tsx';
import { showErrorToast } from './toasts.ts';

interface ChoiceMenuProps<Value extends string> extends Choices<Value> {
  /** The button that opens it. */
  children: ReactElement<ComponentProps<'button'>>;
}

/** Most visits open no menu, so only its button is drawn until then, and the rest is fetched. */
export function ChoiceMenu<Value extends string>(props: ChoiceMenuProps<Value>): ReactElement {
  const { children, ...choices } = props;
  const triggerId = useId();
  const [isOpen, setOpen] = useState(false);
  const [List, setList] = useState<typeof ChoiceMenuList>();

  // Not `lazy`: a failed fetch would take the page down with it.
  async function open(): Promise<void> {
    try {
      const list = await import('./choice-menu-list.tsx');
      setList(() => list.ChoiceMenuList);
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

  return (
    <>
      {cloneElement(children, {
        id: triggerId,
        'aria-haspopup': 'menu',
        'aria-expanded': isOpen,
        onClick: isOpen ? () => setOpen(false) : open,
        onKeyDown: openByArrow,
      })}
      {List && <List {...choices} triggerId={triggerId} isOpen={isOpen} onOpenChange={setOpen} />}
    </>
  );
}
