import { type EmailImport, emailsContract } from '@mailwarden/contracts';
import { getQueryKey } from '@trpc/react-query';
import { client, queryClient, trpc } from '../../../shared/api/client.ts';
import { type Failure, toFailure } from '../../../shared/api/failure.ts';
import { uploadFile } from '../../../shared/api/upload.ts';
import { createStore } from '../../../shared/storage/store.ts';

type Stage =
  | { name: 'waiting' }
  | { name: 'uploading'; fraction: number }
  | { name: 'received'; progress: EmailImport }
  | { name: 'failed'; failure: Failure };

export interface Upload {
  id: number;
  file: File;
  stage: Stage;
}

/** Outside any component, so that an import goes on while its user looks at other pages. */
export const uploads = createStore<Upload[]>([]);
export const isImportOpen = createStore(false);

const pollMs = 500;
const retryMs = 3000;
let nextId = 0;
let queue = Promise.resolve();

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const warnBeforeLeaving = (event: BeforeUnloadEvent): void => event.preventDefault();

function setStage(id: number, stage: Stage): void {
  uploads.set(uploads.get().map((upload) => (upload.id === id ? { ...upload, stage } : upload)));
}

/** The service has the file, so a failure to ask about it is no failure of the import. */
async function follow(id: number, received: EmailImport): Promise<void> {
  let progress = received;
  setStage(id, { name: 'received', progress });
  while (progress.status === 'analysing') {
    await pause(pollMs);
    const latest = await client.emails.getImport.query({ id: progress.id }).catch(() => null);
    if (!latest) await pause(retryMs);
    progress = latest ?? progress;
    setStage(id, { name: 'received', progress });
  }
  await queryClient.invalidateQueries({ queryKey: getQueryKey(trpc.emails.list) });
}

async function send({ id, file }: Upload): Promise<void> {
  if (file.size > emailsContract.import.maxBytes) {
    setStage(id, { name: 'failed', failure: { code: 'REQUEST_TOO_LARGE' } });
    return;
  }
  window.addEventListener('beforeunload', warnBeforeLeaving);
  try {
    const showFraction = (fraction: number): void => setStage(id, { name: 'uploading', fraction });
    showFraction(0);
    void follow(id, await uploadFile(emailsContract.import, file, showFraction));
  } catch (error) {
    setStage(id, { name: 'failed', failure: toFailure(error) });
  } finally {
    window.removeEventListener('beforeunload', warnBeforeLeaving);
  }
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
