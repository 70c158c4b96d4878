import type { Logger } from '@mailwarden/server';
import type PgBoss from 'pg-boss';

/**
 * A job only points to work whose state is in our own tables. It may run twice, or not finish, so
 * a handler must be safe to repeat, and should return soon once `stopping` is aborted.
 */
export type JobHandler<Data> = (data: Data, stopping: AbortSignal) => Promise<void>;

/** Replaces `boss.work`, which leaves a rejection unhandled when the database drops out mid-job. */
export interface JobRunner {
  /** Runs a queue's jobs, one at a time, until it has no more. */
  drain<Data extends object>(name: string, handler: JobHandler<Data>): Promise<void>;
  /** The queues with a job failure that is not recorded yet. Their next `drain` records it. */
  listUnrecorded(): string[];
  /** Requeues the jobs that were running at shutdown, which would otherwise wait 15 minutes. */
  handBack(): Promise<void>;
}

export const keyOf = (data: object): string => JSON.stringify(Object.entries(data).sort());

export function createJobRunner(boss: PgBoss, stopping: AbortSignal, logger: Logger): JobRunner {
  /** The jobs that are running, and those that were when the stop began. */
  const begun = new Set<PgBoss.Job<object | null>>();
  /** By queue, the job whose failure is not recorded yet, since the database may be its cause. */
  const failed = new Map<string, string>();

  async function recordFailure(name: string): Promise<void> {
    const id = failed.get(name);
    if (id) await boss.fail(name, id);
    failed.delete(name);
  }

  async function drain<Data extends object>(
    name: string,
    handler: JobHandler<Data>,
  ): Promise<void> {
    while (!stopping.aborted) {
      await recordFailure(name);
      const [job] = await boss.fetch<Data>(name);
      if (!job) return;
      begun.add(job);
      try {
        await handler(job.data, stopping);
        await boss.complete(name, job.id);
      } catch (err) {
        logger.error({ err, job: name }, 'job failed');
        failed.set(name, job.id);
      } finally {
        if (!stopping.aborted) begun.delete(job);
      }
    }
  }

  async function queueAgain({ name, id, data }: PgBoss.Job<object | null>): Promise<void> {
    try {
      await boss.send(name, data ?? {}, { singletonKey: keyOf(data ?? {}) });
      await boss.complete(name, id);
    } catch (err) {
      logger.warn({ err, job: name }, 'job not handed back');
    }
  }

  return {
    drain,
    listUnrecorded: () => [...failed.keys()],
    async handBack() {
      await Promise.all(Array.from(begun, queueAgain));
    },
  };
}
