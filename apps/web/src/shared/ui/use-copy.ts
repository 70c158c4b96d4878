import { useClipboard } from '@chakra-ui/react';
import { useState } from 'react';

const shownMs = 1500;

/** `copy` rejects if the browser refuses, and `copied` is then never claimed. */
export function useCopy(value: string): { copied: boolean; copy(): Promise<void> } {
  const [copied, setCopied] = useState(false);
  // Over plain HTTP a page has no clipboard, and this copies through a selection.
  const bySelection = useClipboard({ value });

  async function copy(): Promise<void> {
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else bySelection.copy();
    setCopied(true);
    setTimeout(setCopied, shownMs, false);
  }
  return { copied, copy };
}
