import { useEffect } from 'react';
import { importFiles, isImportOpen } from './uploads.ts';

const carriesFiles = (event: DragEvent): boolean =>
  event.dataTransfer?.types.includes('Files') ?? false;

/** Files dragged anywhere over the page open the import, and dropping them starts it. */
export function useDroppedFiles(): void {
  useEffect(() => {
    const listening = new AbortController();
    const listen = (type: 'dragover' | 'drop', act: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!carriesFiles(event)) return;
        event.preventDefault();
        act(event);
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    };
    listen('dragover', () => isImportOpen.set(true));
    listen('drop', ({ dataTransfer }) => importFiles(dataTransfer?.files ?? []));
    return () => listening.abort();
  }, []);
}
