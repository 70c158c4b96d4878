import { type FileAnalysis, toolboxContract } from '@mailwarden/contracts';
import { type Failure, toFailure } from '../../shared/api/failure.ts';
import { uploadFile } from '../../shared/api/upload.ts';
import { storedAnalysis } from '../../shared/files/stored-analysis.ts';
import { createStore } from '../../shared/storage/store.ts';

export interface Inspection {
  key: number;
  file: File;
  /** The upload's progress, from 0 to 1. */
  progress: number;
  analysis?: FileAnalysis;
  failure?: Failure;
}

/** The inspected files, newest first. They are kept when the user opens another page. */
export const inspections = createStore<Inspection[]>([]);

let lastKey = 0;
let queue = Promise.resolve();

function update(key: number, change: Partial<Inspection>): void {
  inspections.set(
    inspections.get().map((each) => (each.key === key ? { ...each, ...change } : each)),
  );
}

async function send({ key, file }: Inspection): Promise<void> {
  try {
    const analysis = await uploadFile(toolboxContract.inspect, file, (progress) =>
      update(key, { progress }),
    );
    storedAnalysis(analysis.id).set(analysis);
    update(key, { analysis });
  } catch (error) {
    update(key, { failure: toFailure(error) });
  }
}

/** Inspects files one at a time, so that a whole folder does not hold up the analysis of mail. */
export function enqueue(inspection: Inspection): void {
  update(inspection.key, { progress: 0, failure: undefined });
  queue = queue.then(() => send(inspection));
}

export function inspectFiles(files: Iterable<File>, maxBytes = Number.POSITIVE_INFINITY): void {
  const added = Array.from(files, (file): Inspection => ({ key: ++lastKey, file, progress: 0 }));
  inspections.set([...added, ...inspections.get()]);
  for (const inspection of added) {
    if (inspection.file.size > maxBytes)
      update(inspection.key, { failure: { code: 'FILE_TOO_LARGE' } });
    else enqueue(inspection);
  }
}
