import { NumberInput as ChakraNumberInput } from '@chakra-ui/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Field, type FieldProps } from './field.tsx';

interface NumberInputProps extends FieldProps {
  /** Null while the field is empty. */
  value: number | null;
  /** Never called with a number outside the bounds, not even in the middle of typing. */
  onChange(value: number | null): void;
  min?: number;
  max?: number;
  step?: number;
}

export function NumberInput({
  value,
  onChange,
  min = Number.MIN_SAFE_INTEGER,
  max = Number.MAX_SAFE_INTEGER,
  step = 1,
  ...field
}: NumberInputProps): ReactElement {
  const { t } = useTranslation();
  // With a minimum of 10, "25" starts as "2": the text is left alone until the field is left.
  const [typed, setTyped] = useState<{ text: string; standsFor: number | null }>();
  const text = typed?.standsFor === value ? typed.text : String(value ?? '');

  function read(details: ChakraNumberInput.ValueChangeDetails): void {
    const { value: text, valueAsNumber: number } = details;
    const clamped = Number.isNaN(number) ? null : Math.min(Math.max(number, min), max);
    setTyped({ text, standsFor: clamped });
    if (clamped !== value) onChange(clamped);
  }

  return (
    <Field {...field} isEmpty={value === null}>
      <ChakraNumberInput.Root
        width="32"
        value={text}
        min={min}
        max={max}
        step={step}
        translations={{ incrementLabel: t('ui.increase'), decrementLabel: t('ui.decrease') }}
        onValueChange={read}
      >
        <ChakraNumberInput.Control />
        <ChakraNumberInput.Input />
      </ChakraNumberInput.Root>
    </Field>
  );
}
