import { type ComponentProps, cloneElement, type ReactElement, useId } from 'react';
import type { Choices } from './choice-menu-list.tsx';
import { useFetchedPopup } from './fetched-popup.ts';

interface ChoiceMenuProps<Value extends string> extends Choices<Value> {
  /** The button that opens it. */
  children: ReactElement<ComponentProps<'button'>>;
}

export function ChoiceMenu<Value extends string>(props: ChoiceMenuProps<Value>): ReactElement {
  const { children, ...choices } = props;
  const triggerId = useId();
  const { module, popup, trigger } = useFetchedPopup(() => import('./choice-menu-list.tsx'));
  return (
    <>
      {cloneElement(children, { id: triggerId, 'aria-haspopup': 'menu', ...trigger })}
      {module && <module.ChoiceMenuList {...choices} {...popup} triggerId={triggerId} />}
    </>
  );
}
