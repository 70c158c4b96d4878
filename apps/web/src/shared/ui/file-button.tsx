import { Button, type ButtonProps } from '@chakra-ui/react';
import { type ReactElement, useRef } from 'react';

interface FileButtonProps extends ButtonProps {
  multiple?: boolean;
  /** The accessible label of the hidden input. */
  inputLabel?: string;
  onChoose(files: File[]): void;
}

/** Opens the browser's file chooser. */
export function FileButton({
  multiple,
  inputLabel,
  onChoose,
  ...button
}: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button size="sm" {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        multiple={multiple}
        hidden
        aria-label={inputLabel}
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])]);
          // Else choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </>
  );
}
