import { isDeepStrictEqual } from 'node:util';
import { rejudge } from '@mailwarden/analysis';
import { maxRemediationSize } from '@mailwarden/validation';
import { chunk } from 'es-toolkit/array';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import type { Jobs } from '../../../platform/jobs.ts';
import { lockMailLog } from '../../messages/index.ts';
import { lockRemediations } from '../store.ts';
import { pullThreats } from './pull.ts';
import * as store from './store.ts';
import { listCases, listTraced, saveJudgements, tieCopies } from './trace-store.ts';

/** Holds delivered mail against what has become known since, and pulls what the policies call for. */
export interface AutoRemediation {
  /** Commits with `tx`. */
  notify(tx: Db, workspaceId: string, news: store.News): Promise<void>;
}

interface Dependencies {
  db: Db;
  jobs: Jobs;
  /** More messages than this wait for approval. */
  limit: number;
  onWake(): void;
}

const emailsPerCommit = 500;
/** Mail that was being judged as the news came is in the log by then. */
const secondLookMs = 30_000;

async function updateVerdicts(tx: Db, workspaceId: string, ids: string[]): Promise<void> {
  await lockMailLog(tx, workspaceId);
  const cases = await listCases(tx, workspaceId, ids);
  const changes = cases.flatMap(({ id, present, first, indicators, confirmedAs }) => {
    const next = rejudge(first, indicators, confirmedAs);
    return isDeepStrictEqual(next, present) ? [] : [{ id, first, next }];
  });
  await saveJudgements(tx, workspaceId, changes);
}

/** Answers the emails that the news is about. */
async function rejudgeAll(
  db: Db,
  { workspaceId, emailId, indicators }: store.Rejudgement,
): Promise<string[]> {
  if (!emailId) {
    const traced = await listTraced(db, workspaceId, indicators ?? []);
    for (const some of chunk(traced, emailsPerCommit)) {
      await inTransaction(db, (tx) => updateVerdicts(tx, workspaceId, some));
    }
    return traced;
  }
  // In one commit, since nothing else remembers which were its copies before.
  return inTransaction(db, async (tx) => {
    await lockMailLog(tx, workspaceId);
    const { copies, former } = await tieCopies(tx, workspaceId, emailId);
    await updateVerdicts(tx, workspaceId, [...new Set([...copies, ...former])]);
    return copies;
  });
}

export function createAutoRemediation({ db, jobs, limit, onWake }: Dependencies): AutoRemediation {
  async function run(ref: store.RejudgementRef): Promise<void> {
    const news = await store.findRejudgement(db, ref);
    if (!news) return;
    const { workspaceId, emailId, indicators } = news;
    const ids = (await rejudgeAll(db, news)).slice(0, maxRemediationSize);
    if (ids.length === 0) return;
    await inTransaction(db, async (tx) => {
      await lockRemediations(tx, workspaceId);
      const threats = await store.listDelivered(tx, workspaceId, ids, indicators ?? []);
      // An indicator that was removed is shown by none.
      await pullThreats(
        tx,
        news,
        threats.filter((email) => emailId || email.indicators.length > 0),
        limit,
      );
    });
    onWake();
  }
  const queue = jobs.queue<store.RejudgementRef>('auto-remediation', run);

  // This also makes up for a job that was lost.
  jobs.schedule('auto-remediation-again', '* * * * *', async (stopping) => {
    for (const ref of await store.listRejudgements(db, new Date(Date.now() - secondLookMs))) {
      if (stopping.aborted) return;
      await run(ref);
      await store.deleteRejudgement(db, ref);
    }
  });

  return {
    async notify(tx, workspaceId, news) {
      if ('indicators' in news && news.indicators.length === 0) return;
      await queue.enqueue(tx, await store.insertRejudgement(tx, workspaceId, news));
    },
  };
}
