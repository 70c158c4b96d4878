import { once } from 'node:events';
import { expect, test } from 'vitest';
import { describeOnPostgres, logger } from '../testing/engines.ts';
import { openDatabase } from './database/database.ts';
import { createJobs } from './jobs.ts';

describeOnPostgres((location) => {
  test('a service that stops hands back the job that it cut short and the one that hangs', async () => {
    const database = await openDatabase(location, logger);
    const [leaving, staying] = [createJobs(database, logger), createJobs(database, logger)];
    const [begun, finished] = [[], []];
    const endings = {
      yields: (stopping) => once(stopping, 'abort'),
      hangs: () => new Promise(() => {}),
    };
    const queues = Object.entries(endings).map(([name, end]) => {
      staying.queue(name, async ({ id }) => void finished.push(`${name} ${id}`));
      return leaving.queue(name, async (_, stopping) => {
        begun.push(name);
        await end(stopping);
      });
    });
    await leaving.start();
    for (const queue of queues) await queue.enqueue(database.db, { id: 7 });
    await expect.poll(() => begun).toHaveLength(2);

    await staying.start();
    await leaving.stop(100);
    await expect.poll(() => finished.toSorted()).toEqual(['hangs 7', 'yields 7']);
    await staying.stop();
    await database.close();
  });
});
