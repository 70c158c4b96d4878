import { Checkbox as Parts } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { unchosenMark } from './unchosen-mark.ts';

interface CheckboxProps {
  label: ReactNode;
  /** For a box whose purpose is plain from its place. Screen readers still get the label. */
  hideLabel?: boolean;
  checked: boolean | 'indeterminate';
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox(props: CheckboxProps): ReactElement {
  const { label, hideLabel, checked, disabled, onChange } = props;
  return (
    <Parts.Root
      size="sm"
      colorPalette="accent"
      alignItems="start"
      verticalAlign="middle"
      checked={checked}
      disabled={disabled}
      onCheckedChange={(details) => onChange(details.checked === true)}
    >
      <Parts.HiddenInput />
      <Parts.Control my="0.5" css={unchosenMark} />
      <Parts.Label
        srOnly={hideLabel}
        fontSize="sm"
        fontWeight="normal"
        lineHeight="20px"
        overflowWrap="anywhere"
      >
        {label}
      </Parts.Label>
    </Parts.Root>
  );
}
