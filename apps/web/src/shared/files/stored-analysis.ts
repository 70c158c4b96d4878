import { type FileAnalysis, fileAnalysisSchema } from '@mailwarden/contracts';
import type { Store } from '../storage/store.ts';
import { createStoredValue } from '../storage/stored.ts';

const opened = new Map<string, Store<FileAnalysis | undefined>>();

/** One entry of session storage for each file id. Closing the file's tab, or logging out, clears it. */
export function storedAnalysis(fileId: string): Store<FileAnalysis | undefined> {
  const store =
    opened.get(fileId) ??
    createStoredValue('sessionStorage', `fileAnalysis.${fileId}`, fileAnalysisSchema);
  opened.set(fileId, store);
  return store;
}
