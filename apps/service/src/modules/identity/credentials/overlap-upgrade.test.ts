import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../platform/database/database.ts';
import { migrate } from '../../../platform/database/migrate.ts';
import { openPostgres } from '../../../platform/database/postgres.ts';
import { describeOnPostgres, logger } from '../../../testing/engines.ts';
import { admits } from '../stores/credential-status.ts';
import { selectCredentials } from '../stores/credential-store.ts';

describeOnPostgres((location) => {
  test('a rotation’s overlap lasts through the upgrade from the release', async () => {
    const { pool, close } = await openPostgres(location.url, logger, 'a test');
    onTestFinished(close);
    await migrate(pool, { upTo: '0012-threats' });
    await pool.query(`
      insert into workspaces (name, people) values ('Company', '[]');
      insert into users (email, display_name, password_hash, landing_workspace_id)
        select 'ana@company.example', 'Ana', 'unused', id from workspaces;
      insert into memberships (user_id, workspace_id, role)
        select id, landing_workspace_id, 'administrator' from users;
      insert into credentials (workspace_id, name, role, read_only, made_by, expires_at,
          secret_hash, secret_ending, old_secret_hash, old_made_by, old_secret_until)
        select landing_workspace_id, 'SIEM', 'soc', true, id, now() + '1 year',
          'new', 'abcd', 'old', id, now() + '1 day' from users`);

    const database = await openDatabase(location, logger);
    onTestFinished(database.close);
    const credential = await selectCredentials(database.db).executeTakeFirstOrThrow();
    expect(['new', 'old', 'other'].map((hash) => admits(credential, hash))).toEqual([
      true,
      true,
      false,
    ]);
  });
});
