import { type ClipboardEvent, type ComponentProps, type KeyboardEvent, useState } from 'react';
import { isComposing } from '../../navigation/shortcuts.ts';
import { splitValues } from './chips.ts';

interface ChipDraft {
  values: string[];
  /** With what is still being typed. */
  allValues: string[];
  replace(values: string[]): void;
  remove(position: number): void;
  inputProps: Omit<ComponentProps<'input'>, 'size'>;
}

/** Turns typed and pasted text into values. It never cuts into an input method's composition. */
export function useChipDraft(delimiters: RegExp): ChipDraft {
  const [values, setValues] = useState<string[]>([]);
  const [text, setText] = useState('');
  const withValuesOf = (more: string): string[] => [...values, ...splitValues(more, delimiters)];

  function replace(next: string[], rest = ''): void {
    setValues(next);
    setText(rest);
  }

  /** What follows the last delimiter is not finished yet. */
  function type(typed: string): void {
    const rest = typed.split(delimiters).at(-1) ?? '';
    replace(withValuesOf(typed.slice(0, typed.length - rest.length)), rest);
  }

  /** Read from the clipboard, since a single-line input would lose the line breaks. */
  function onPaste(event: ClipboardEvent<HTMLInputElement>): void {
    const pasted = event.clipboardData.getData('text');
    if (pasted.search(delimiters) === -1) return;
    event.preventDefault();
    const { selectionStart: start, selectionEnd: end } = event.currentTarget;
    replace(withValuesOf(text.slice(0, start ?? 0) + pasted + text.slice(end ?? 0)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === 'Backspace' && text === '' && !event.repeat) setValues(values.slice(0, -1));
    if (event.key === 'Enter') {
      // Else it would send a surrounding form.
      event.preventDefault();
      replace(withValuesOf(text));
    }
  }

  return {
    values,
    allValues: withValuesOf(text),
    replace,
    remove: (position) => setValues(values.toSpliced(position, 1)),
    inputProps: {
      value: text,
      onChange({ target, nativeEvent }) {
        if (nativeEvent instanceof InputEvent && nativeEvent.isComposing) setText(target.value);
        else type(target.value);
      },
      onCompositionEnd: ({ currentTarget }) => type(currentTarget.value),
      onBlur: () => replace(withValuesOf(text)),
      onPaste,
      onKeyDown,
    },
  };
}
