import type { Logger } from '@mailwarden/server';
import { CompiledQuery } from 'kysely';
import PgBoss from 'pg-boss';
import type { Db } from './database/database.ts';
import type { Pool } from './database/engine.ts';

/**
 * A job only points to work whose state is in our own tables. It may run twice, or not finish, so
 * a handler must be safe to repeat, and should return soon once `stopping` is aborted.
 */
export type JobHandler<Data> = (data: Data, stopping: AbortSignal) => Promise<void>;

export interface Queue<Data> {
  /** Commits with `tx`. While a job with the same data is waiting, this adds nothing. */
  enqueue(tx: Db, data: Data): Promise<void>;
}

export interface Jobs {
  queue<Data extends object>(name: string, handler: JobHandler<Data>): Queue<Data>;
  /** Runs at each start and then by the cron expression, on one of the services. */
  schedule(name: string, cron: string, task: (stopping: AbortSignal) => Promise<void>): void;
  /** Creates what was declared above and starts working on it. */
  start(): Promise<void>;
  stop(): Promise<void>;
}

export function createJobs(pool: Pool, logger: Logger): Jobs {
  const boss = new PgBoss({
    db: { executeSql: (text, values) => pool.query(text, values) },
    archiveCompletedAfterSeconds: 600,
    deleteAfterHours: 24,
  });
  boss.on('error', (err) => logger.error({ err }, 'job runner failed'));
  const stopping = new AbortController();
  const setUp: (() => Promise<void>)[] = [];

  async function startWorker<Data>(name: string, handler: JobHandler<Data>): Promise<void> {
    await boss.createQueue(name, {
      name,
      policy: 'short',
      retryLimit: 3,
      retryDelay: 5,
      retryBackoff: true,
    });
    const workerId = await boss.work<Data>(name, { pollingIntervalSeconds: 1 }, async (jobs) => {
      try {
        for (const { data } of jobs) await handler(data, stopping.signal);
      } catch (err) {
        if (!stopping.signal.aborted) logger.error({ err, job: name }, 'job failed');
        throw err;
      }
      // More may be waiting: look now rather than at the next poll.
      boss.notifyWorker(workerId);
    });
  }

  return {
    queue(name, handler) {
      setUp.push(() => startWorker(name, handler));
      return {
        async enqueue(tx, data) {
          await boss.send(name, data, {
            singletonKey: JSON.stringify(Object.entries(data).sort()),
            db: { executeSql: (text, values) => tx.executeQuery(CompiledQuery.raw(text, values)) },
          });
        },
      };
    },
    schedule(name, cron, task) {
      setUp.push(async () => {
        await startWorker(name, (_, signal) => task(signal));
        await boss.schedule(name, cron);
        await boss.send(name, {});
      });
    },
    async start() {
      await boss.start();
      for (const step of setUp) await step();
    },
    async stop() {
      stopping.abort();
      await boss.stop({ timeout: 10_000 });
    },
  };
}
