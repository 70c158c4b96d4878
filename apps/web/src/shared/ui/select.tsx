import { Box, chakra, type HTMLChakraProps, useSlotRecipe } from '@chakra-ui/react';
import { ChevronDown } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { useFetchedPopup } from './fetched-popup.ts';
import type { SelectOption } from './select-list.tsx';

interface SelectProps<Value extends string>
  extends Pick<HTMLChakraProps<'div'>, 'width' | 'maxWidth' | 'flex'> {
  /** The label for screen readers. On screen, only the chosen option is shown. */
  label: string;
  options: SelectOption<Value>[];
  value: Value;
  onChange(value: Value): void;
  disabled?: boolean;
  size?: 'xs' | 'sm' | 'md';
}

export function Select<Value extends string>(props: SelectProps<Value>): ReactElement {
  const { label, options, value, onChange, disabled, size = 'sm', ...layout } = props;
  const id = useId();
  const ids = { label: `${id}label`, trigger: `${id}trigger`, content: `${id}list` };
  const styles = useSlotRecipe({ key: 'select' })({ size });
  const { module, popup, trigger } = useFetchedPopup(() => import('./select-list.tsx'));
  const chosen = options.find((option) => option.value === value);

  return (
    <Box css={styles.root} {...layout}>
      <chakra.span id={ids.label} hidden>
        {label}
      </chakra.span>
      <chakra.button
        type="button"
        id={ids.trigger}
        role="combobox"
        aria-haspopup="listbox"
        aria-labelledby={ids.label}
        aria-controls={popup.isOpen ? ids.content : undefined}
        disabled={disabled}
        css={styles.trigger}
        gap="2"
        cursor="pointer"
        _icon={{ boxSize: '4', flexShrink: 0 }}
        {...trigger}
      >
        {chosen?.icon}
        <chakra.span flex="1" truncate>
          {chosen?.title}
        </chakra.span>
        <ChevronDown opacity={0.6} />
      </chakra.button>
      {module && (
        <module.SelectList
          options={options}
          value={value}
          onChange={onChange}
          size={size}
          ids={ids}
          {...popup}
        />
      )}
    </Box>
  );
}
