import { createStore } from '../../../shared/storage/store.ts';
import type { Stage } from './send-upload.ts';

export interface Upload {
  id: number;
  file: File;
  stage: Stage;
}

/** Outside any component, so that an import goes on while its user looks at other pages. */
export const uploads = createStore<Upload[]>([]);
export const isImportOpen = createStore(false);

let nextId = 0;
let queue = Promise.resolve();

async function send({ id, file }: Upload): Promise<void> {
  const report = (stage: Stage): void =>
    uploads.set(uploads.get().map((upload) => (upload.id === id ? { ...upload, stage } : upload)));
  const sender = await import('./send-upload.ts').catch(() => null);
  if (sender) await sender.sendUpload(file, report);
  else report({ name: 'failed', failure: { code: 'NETWORK' } });
}

/** Sends the files one after another, and shows their progress. */
export function importFiles(files: Iterable<File>): void {
  const added = Array.from(
    files,
    (file): Upload => ({ id: nextId++, file, stage: { name: 'waiting' } }),
  );
  uploads.set([...added, ...uploads.get()]);
  isImportOpen.set(true);
  for (const upload of added) queue = queue.then(() => send(upload));
}

export function isUnderWay({ stage }: Upload): boolean {
  return stage.name === 'received'
    ? stage.progress.status === 'analysing'
    : stage.name !== 'failed';
}
