import { Menu, Portal } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

interface ChoiceMenuProps<Value extends string> {
  title: string;
  choices: { value: Value; label: ReactNode }[];
  value: Value;
  onChange(value: Value): void;
  /** The button that opens it. */
  children: ReactElement;
}

export function ChoiceMenu<Value extends string>(props: ChoiceMenuProps<Value>): ReactElement {
  const { title, choices, value, onChange, children } = props;
  return (
    <Menu.Root positioning={{ placement: 'bottom-end', gutter: 4 }} lazyMount unmountOnExit>
      <Menu.Trigger asChild>{children}</Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content>
            <Menu.RadioItemGroup
              value={value}
              onValueChange={(chosen) => onChange(chosen.value as Value)}
            >
              <Menu.ItemGroupLabel color="fg.muted" fontSize="xs">
                {title}
              </Menu.ItemGroupLabel>
              {choices.map((choice) => (
                <Menu.RadioItem key={choice.value} value={choice.value}>
                  {choice.label}
                  <Menu.ItemIndicator />
                </Menu.RadioItem>
              ))}
            </Menu.RadioItemGroup>
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
