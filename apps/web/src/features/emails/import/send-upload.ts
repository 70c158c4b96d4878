import { type EmailImport, emailsContract } from '@mailwarden/contracts';
import { getQueryKey } from '@trpc/react-query';
import { client, queryClient, trpc } from '../../../shared/api/client.ts';
import { type Failure, toFailure } from '../../../shared/api/failure.ts';
import { uploadFile } from '../../../shared/api/upload.ts';

export type Stage =
  | { name: 'waiting' }
  | { name: 'uploading'; fraction: number }
  | { name: 'received'; progress: EmailImport }
  | { name: 'failed'; failure: Failure };

type Report = (stage: Stage) => void;

const pollMs = 500;
const retryMs = 3000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const warnBeforeLeaving = (event: BeforeUnloadEvent): void => event.preventDefault();

/**
 * Polls an import's progress. The service has the file, so a failed poll does not fail the import.
 */
async function follow(received: EmailImport, report: Report): Promise<void> {
  let progress = received;
  report({ name: 'received', progress });
  while (progress.status === 'analysing') {
    await pause(pollMs);
    const latest = await client.emails.getImport.query({ id: progress.id }).catch(() => null);
    if (!latest) await pause(retryMs);
    progress = latest ?? progress;
    report({ name: 'received', progress });
  }
  await queryClient.invalidateQueries({ queryKey: getQueryKey(trpc.emails.list) });
}

/** Resolves when the file is uploaded. The progress of its analysis is reported afterwards. */
export async function sendUpload(file: File, report: Report): Promise<void> {
  if (file.size > emailsContract.import.maxBytes) {
    report({ name: 'failed', failure: { code: 'REQUEST_TOO_LARGE' } });
    return;
  }
  window.addEventListener('beforeunload', warnBeforeLeaving);
  try {
    const showFraction = (fraction: number): void => report({ name: 'uploading', fraction });
    showFraction(0);
    void follow(await uploadFile(emailsContract.import, file, showFraction), report);
  } catch (error) {
    report({ name: 'failed', failure: toFailure(error) });
  } finally {
    window.removeEventListener('beforeunload', warnBeforeLeaving);
  }
}
