import { useClipboard } from '@chakra-ui/react';
import { useState } from 'react';

const shownMs = 1500;

/** Copies to the clipboard. If the browser refuses, `copy` rejects and `copied` stays false. */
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
