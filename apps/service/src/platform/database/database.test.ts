import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { describeOnBothEngines, describeOnPostgres, logger } from '../../testing/engines.ts';
import { createJobs } from '../jobs.ts';
import { inTransaction, openDatabase } from './database.ts';

describeOnBothEngines((location) => {
  test('a job commits or rolls back with its transaction', async () => {
    const database = await openDatabase(location, logger);
    const { db, close } = database;
    const jobs = createJobs(database, logger);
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
  test('a table that has outgrown its statistics gets new ones, without autovacuum', async () => {
    const { db, close } = await openDatabase(location, logger);
    await sql`create table growing with (autovacuum_enabled = off) as select generate_series(1, 9000)`.execute(
      db,
    );
    const known = sql`select reltuples from pg_class where relname = 'growing'`;
    await expect.poll(async () => (await known.execute(db)).rows).toEqual([{ reltuples: 9000 }]);
    await close();
  });

  test('jobs go on after the server has dropped every connection', async () => {
    const database = await openDatabase(location, logger);
    const { db, close } = database;
    const jobs = createJobs(database, logger);
    const handled = [];
    const queue = jobs.queue('example', async ({ id }) => {
      handled.push(id);
      if (id !== 'first') return;
      await sql`select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database()`.execute(
        db,
      );
    });
    await jobs.start();
    await queue.enqueue(db, { id: 'first' });
    await expect.poll(() => handled).toContain('first');

    await vi.waitFor(() => queue.enqueue(db, { id: 'second' }), { timeout: 60_000 });
    await expect.poll(() => handled).toContain('second');
    await jobs.stop();
    await close();
  });
});

describeOnPostgres((location) => {
  test('services that start together on a new database all come up', async () => {
    async function start() {
      const database = await openDatabase(location, logger);
      const jobs = createJobs(database, logger);
      jobs.schedule('example', '0 0 * * *', async () => {});
      await jobs.start();
      await jobs.stop();
      await database.close();
      return 'up';
    }
    expect(await Promise.all([start(), start(), start()])).toEqual(['up', 'up', 'up']);
  });
});
