import { Menu, Portal } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

export interface Choices<Value extends string> {
  title: string;
  choices: { value: Value; label: ReactNode }[];
  value: Value;
  onChange(value: Value): void;
}

interface ChoiceMenuListProps<Value extends string> extends Choices<Value> {
  /** The id of the button that anchors the menu, and gets the focus back. */
  triggerId: string;
  isOpen: boolean;
  onOpenChange(isOpen: boolean): void;
}

export function ChoiceMenuList<Value extends string>(
  props: ChoiceMenuListProps<Value>,
): ReactElement {
  const { title, choices, value, onChange, triggerId, isOpen, onOpenChange } = props;
  return (
    <Menu.Root
      ids={{ trigger: triggerId }}
      open={isOpen}
      onOpenChange={({ open }) => onOpenChange(open)}
      defaultHighlightedValue={value}
      positioning={{ placement: 'bottom-end', gutter: 4 }}
      lazyMount
      unmountOnExit
    >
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
