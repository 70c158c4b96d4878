import { Stack, Switch, Text } from '@chakra-ui/react';
import { type ReactElement, useId } from 'react';

interface ToggleProps {
  label: string;
  /** For a toggle whose purpose is plain from its place. Screen readers still get the label. */
  hideLabel?: boolean;
  /** What it does, or why it is disabled. */
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Toggle(props: ToggleProps): ReactElement {
  const { label, hideLabel, hint, checked, disabled, onChange } = props;
  const hintId = useId();
  return (
    <Switch.Root
      size="lg"
      colorPalette="accent"
      alignItems="start"
      checked={checked}
      disabled={disabled}
      onCheckedChange={(details) => onChange(details.checked)}
    >
      <Switch.HiddenInput role="switch" aria-describedby={hint ? hintId : undefined} />
      <Switch.Control />
      <Stack gap="0" srOnly={hideLabel}>
        <Switch.Label lineHeight="24px">{label}</Switch.Label>
        {hint && (
          <Text as="span" id={hintId} color="fg.muted" fontSize="xs">
            {hint}
          </Text>
        )}
      </Stack>
    </Switch.Root>
  );
}
