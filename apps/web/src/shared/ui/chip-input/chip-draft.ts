import { type ClipboardEvent, type ComponentProps, type KeyboardEvent, useState } from 'react';
import { isComposing } from '../../navigation/shortcuts.ts';
import { delimiters, type SplitValues } from './chips.ts';

interface ChipDraft {
  values: string[];
  /** The finished values, and the one still being typed. */
  allValues: string[];
  replace(values: string[]): void;
  remove(position: number): void;
  inputProps: Omit<ComponentProps<'input'>, 'size'>;
}

const asLines = (values: string[]): string => values.map((value) => `${value}\n`).join('');

/** Turns typed and pasted text into values. It never cuts into an input method's composition. */
export function useChipDraft(split: SplitValues, takePaste?: (text: string) => boolean): ChipDraft {
  // Kept as text, since a later word can join earlier ones: `a`, `-` and `b` make one range.
  const [finished, setFinished] = useState('');
  const [text, setText] = useState('');
  const values = split(finished);

  function finish(more: string, rest = ''): void {
    setFinished(finished + more);
    setText(rest);
  }

  /** What follows the last delimiter is not finished yet. */
  function type(typed: string): void {
    const rest = typed.split(delimiters).at(-1) ?? '';
    finish(typed.slice(0, typed.length - rest.length), rest);
  }

  /** Read from the clipboard, since a single-line input would lose the line breaks. */
  function onPaste(event: ClipboardEvent<HTMLInputElement>): void {
    const pasted = event.clipboardData.getData('text');
    if (!delimiters.test(pasted)) return;
    event.preventDefault();
    if (takePaste?.(pasted)) return;
    const { selectionStart: start, selectionEnd: end } = event.currentTarget;
    finish(`${text.slice(0, start ?? 0)}${pasted}${text.slice(end ?? 0)}\n`);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === 'Backspace' && text === '' && !event.repeat) {
      setFinished(asLines(values.slice(0, -1)));
    }
    if (event.key === 'Enter') {
      // Otherwise Enter would submit a surrounding form.
      event.preventDefault();
      finish(`${text}\n`);
    }
  }

  return {
    values,
    allValues: split(finished + text),
    replace(next) {
      setFinished(asLines(next));
      setText('');
    },
    remove: (position) => setFinished(asLines(values.toSpliced(position, 1))),
    inputProps: {
      value: text,
      onChange({ target, nativeEvent }) {
        if (nativeEvent instanceof InputEvent && nativeEvent.isComposing) setText(target.value);
        else type(target.value);
      },
      onCompositionEnd: ({ currentTarget }) => type(currentTarget.value),
      onBlur: () => finish(`${text}\n`),
      onPaste,
      onKeyDown,
    },
  };
}
