import { Button, chakra, Flex, HStack, Input, Stack } from '@chakra-ui/react';
import type { TFunction } from 'i18next';
import { type MouseEvent, type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Field, type FieldProps } from '../field.tsx';
import { useChipDraft } from './chip-draft.ts';
import { ChipTag } from './chip-tag.tsx';
import {
  type Chip,
  type ChipValues,
  type SplitValues,
  sortChips,
  splitOnDelimiters,
  toChips,
  type ValidateChip,
} from './chips.ts';

export interface ChipEditorProps extends Omit<FieldProps, 'error'> {
  placeholder?: string;
  /** For values that can hold a delimiter, as `Name <address>` does. */
  split?: SplitValues;
  /** Receives each pasted text first, and returns whether it handled it. */
  takePaste?(text: string): boolean;
  validate: ValidateChip;
  /**
   * The invalid values stay in the field afterwards, so that none is dropped unnoticed. All stay
   * if it resolves to false.
   */
  onConfirm(values: ChipValues): unknown;
  onClose(): void;
}

/** Looks like one input, though it holds the chips too. */
const Frame = chakra(Flex, {
  base: {
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '1.5',
    width: 'full',
    minH: '10',
    p: '1.5',
    borderWidth: '1px',
    rounded: 'l2',
    '&:has(input:focus)': { outline: '1px solid', borderColor: 'accent.focusRing' },
    '&:has(input[aria-invalid=true])': {
      borderColor: 'border.error',
      outlineColor: 'border.error',
    },
    outlineColor: 'accent.focusRing',
  },
});

function describeProblems(t: TFunction, chips: Chip[]): string | undefined {
  const texts = chips.flatMap(({ problem }) => problem?.text ?? []);
  if (texts.length === 0) return undefined;
  return t('ui.chips.invalid', { count: texts.length, problems: [...new Set(texts)].join(' · ') });
}

/**
 * Keeps the focus in the input: a blur creates a chip, which could move a button from under the
 * pointer.
 */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

export function ChipEditor({
  placeholder,
  split = splitOnDelimiters,
  takePaste,
  validate,
  onConfirm,
  onClose,
  ...field
}: ChipEditorProps): ReactElement {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const draft = useChipDraft(split, takePaste);
  const chips = toChips(draft.values, validate);
  const result = sortChips(toChips(draft.allValues, validate));

  function remove({ position }: Chip): void {
    draft.remove(position);
    input.current?.focus();
  }

  async function confirm(): Promise<void> {
    if ((await onConfirm(result)) === false) return;
    draft.replace(result.invalid.map(({ value }) => value));
    if (result.invalid.length === 0) onClose();
    else input.current?.focus();
  }

  return (
    <Stack gap="3" width="full">
      <Field {...field} isEmpty={draft.allValues.length === 0} error={describeProblems(t, chips)}>
        <Frame>
          <chakra.ul display="contents" aria-label={field.label} onMouseDown={keepFocus}>
            {chips.map((chip) => (
              <ChipTag key={chip.position} chip={chip} onRemove={() => remove(chip)} />
            ))}
          </chakra.ul>
          <Input
            ref={input}
            unstyled
            autoFocus
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            flex="1 1 8rem"
            minW="0"
            px="1.5"
            bg="transparent"
            _focusVisible={{ outline: 'none' }}
            _placeholder={{ color: 'fg.subtle' }}
            placeholder={chips.length === 0 ? placeholder : undefined}
            {...draft.inputProps}
          />
        </Frame>
      </Field>
      <HStack justify="end" onMouseDown={keepFocus}>
        <Button size="sm" variant="ghost" onClick={onClose}>
          {t('ui.cancel')}
        </Button>
        <Button
          size="sm"
          colorPalette="accent"
          disabled={field.disabled || result.correct.length === 0}
          onClick={confirm}
        >
          {t('ui.confirm')}
        </Button>
      </HStack>
    </Stack>
  );
}
