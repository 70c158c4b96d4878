import {
  Box,
  Select as ChakraSelect,
  createListCollection,
  type HTMLChakraProps,
  Portal,
  Text,
} from '@chakra-ui/react';
import { type ReactElement, type ReactNode, useMemo } from 'react';

interface SelectOption<Value extends string> {
  value: Value;
  title: string;
  description?: string;
  icon?: ReactNode;
  testId?: string;
}

interface SelectProps<Value extends string>
  extends Pick<HTMLChakraProps<'div'>, 'width' | 'maxWidth' | 'flex'> {
  /** For screen readers. The chosen option stands for it on screen. */
  label: string;
  options: SelectOption<Value>[];
  value: Value;
  onChange(value: Value): void;
  disabled?: boolean;
  size?: 'xs' | 'sm' | 'md';
}

export function Select<Value extends string>(props: SelectProps<Value>): ReactElement {
  const { label, options, value, onChange, disabled, size = 'sm', ...layout } = props;
  const collection = useMemo(
    () => createListCollection({ items: options, itemToString: ({ title }) => title }),
    [options],
  );

  return (
    <ChakraSelect.Root
      collection={collection}
      value={[value]}
      onValueChange={({ items: [item] }) => item && onChange(item.value)}
      disabled={disabled}
      size={size}
      lazyMount
      unmountOnExit
      {...layout}
    >
      <ChakraSelect.Label srOnly>{label}</ChakraSelect.Label>
      <ChakraSelect.Control>
        <ChakraSelect.Trigger justifyContent="start" gap="2" _icon={{ boxSize: '4' }}>
          {collection.find(value)?.icon}
          <ChakraSelect.ValueText />
        </ChakraSelect.Trigger>
        <ChakraSelect.IndicatorGroup>
          <ChakraSelect.Indicator />
        </ChakraSelect.IndicatorGroup>
      </ChakraSelect.Control>
      <Portal>
        <ChakraSelect.Positioner>
          <ChakraSelect.Content>
            {options.map((option) => (
              <ChakraSelect.Item
                key={option.value}
                item={option}
                data-testid={option.testId}
                py="1"
              >
                {option.icon}
                <Box flex="1">
                  <ChakraSelect.ItemText>{option.title}</ChakraSelect.ItemText>
                  {option.description && (
                    <Text color="fg.muted" fontSize="xs">
                      {option.description}
                    </Text>
                  )}
                </Box>
                <ChakraSelect.ItemIndicator />
              </ChakraSelect.Item>
            ))}
          </ChakraSelect.Content>
        </ChakraSelect.Positioner>
      </Portal>
    </ChakraSelect.Root>
  );
}
