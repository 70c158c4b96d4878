import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { describeOnBothEngines, describeOnPostgres, logger } from '../../testing/engines.ts';
import { createJobs } from '../jobs.ts';
import { inTransaction, openDatabase } from './database.ts';

describeOnBothEngines((location) => {
  test('a job commits or rolls back with its transaction', async () => {
    const { db, pool, close } = await openDatabase(location, logger);
    const jobs = createJobs(pool, logger);
    const handler = vi.fn(async () => {});
    const queue = jobs.queue('example', handler);
    await jobs.start();

    const failing = inTransaction(db, async (tx) => {
      await queue.enqueue(tx, { id: 'rolled back' });
      throw new Error('changed my mind');
    });
    await expect(failing).rejects.toThrow('changed my mind');
    await inTransaction(db, (tx) => queue.enqueue(tx, { id: 'committed' }));

    await expect
      .poll(() => handler.mock.calls.map(([data]) => data))
      .toEqual([{ id: 'committed' }]);
    await jobs.stop();
    await close();
  });

  test('a database from a newer release is refused', async () => {
    const { db, close } = await openDatabase(location, logger);
    await sql`insert into kysely_migration values ('9999-future', '2100-01-01')`.execute(db);
    await close();
    await expect(openDatabase(location, logger)).rejects.toMatchObject({ code: 'databaseTooNew' });
  });
});

describeOnPostgres((location) => {
  test('services that start together on a new database all come up', async () => {
    async function start() {
      const database = await openDatabase(location, logger);
      const jobs = createJobs(database.pool, logger);
      jobs.schedule('example', '0 0 * * *', async () => {});
      await jobs.start();
      await jobs.stop();
      await database.close();
      return 'up';
    }
    expect(await Promise.all([start(), start(), start()])).toEqual(['up', 'up', 'up']);
  });
});
