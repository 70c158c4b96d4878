import { chakra, RadioGroup, Stack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Checkbox } from '../ui/checkbox.tsx';
import { unchosenMark } from '../ui/unchosen-mark.ts';

interface Choice<Value extends string> {
  value: Value;
  title: string;
  description?: string;
  disabled?: boolean;
}

interface ChoicesProps<Value extends string, Chosen> {
  label: string;
  choices: Choice<Value>[];
  value: Chosen;
  onChange(value: Chosen): void;
}

function Words({ title, description }: Choice<string>): ReactElement {
  return (
    <>
      <Text as="span" fontWeight="normal" overflowWrap="anywhere">
        {title}
      </Text>
      {description && (
        <Text as="span" display="block" color="fg.muted" fontSize="xs" fontWeight="normal">
          {description}
        </Text>
      )}
    </>
  );
}

const labelStyle = { fontSize: 'sm', fontWeight: 'medium', mb: '2' } as const;

export function OneOf<Value extends string>(props: ChoicesProps<Value, Value>): ReactElement {
  const { label, choices, value, onChange } = props;
  return (
    <RadioGroup.Root
      size="sm"
      colorPalette="accent"
      value={value}
      onValueChange={(chosen) => onChange(chosen.value as Value)}
    >
      <RadioGroup.Label display="block" {...labelStyle}>
        {label}
      </RadioGroup.Label>
      <Stack gap="2.5">
        {choices.map((choice) => (
          <RadioGroup.Item
            key={choice.value}
            value={choice.value}
            disabled={choice.disabled}
            alignItems="start"
          >
            <RadioGroup.ItemHiddenInput />
            <RadioGroup.ItemIndicator mt="0.5" css={unchosenMark} />
            <RadioGroup.ItemText fontSize="sm">
              <Words {...choice} />
            </RadioGroup.ItemText>
          </RadioGroup.Item>
        ))}
      </Stack>
    </RadioGroup.Root>
  );
}

export function AnyOf<Value extends string>(props: ChoicesProps<Value, Value[]>): ReactElement {
  const { label, choices, value: chosen, onChange } = props;
  const toggle = (value: Value): void =>
    onChange(
      chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value],
    );
  return (
    <fieldset>
      <chakra.legend {...labelStyle}>{label}</chakra.legend>
      <Stack gap="2.5">
        {choices.map((choice) => (
          <Checkbox
            key={choice.value}
            label={<Words {...choice} />}
            disabled={choice.disabled}
            checked={chosen.includes(choice.value)}
            onChange={() => toggle(choice.value)}
          />
        ))}
      </Stack>
    </fieldset>
  );
}
