import { Button } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ChipEditor, type ChipEditorProps } from './chip-editor.tsx';

interface ChipInputProps extends Omit<ChipEditorProps, 'onClose'> {
  /** The words on the dashed button that opens the input. */
  openLabel: string;
}

/** Takes several values at once, typed or pasted, and shows each as a chip. */
export function ChipInput({ openLabel, ...editor }: ChipInputProps): ReactElement {
  const [state, setState] = useState<'untouched' | 'open' | 'closed'>('untouched');
  if (state === 'open') return <ChipEditor {...editor} onClose={() => setState('closed')} />;
  return (
    <Button
      variant="outline"
      width="full"
      borderStyle="dashed"
      borderColor="border.emphasized"
      color="fg.muted"
      disabled={editor.disabled}
      // The focus was in the editor, which has just gone.
      autoFocus={state === 'closed'}
      onClick={() => setState('open')}
    >
      <Plus />
      {openLabel}
    </Button>
  );
}
