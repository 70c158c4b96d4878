import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import pg from 'pg';

/** A local test server trusts everyone, and one in a container asks for passwords already. */
async function demandPasswords(client: pg.Client): Promise<void> {
  const [{ hba_file: path }] = (await client.query('show hba_file')).rows;
  const rule = 'host all +with_password all scram-sha-256\n';
  await client.query(
    `do $$ begin create role with_password; exception when duplicate_object or unique_violation then end $$`,
  );
  if (!existsSync(path) || readFileSync(path, 'utf8').startsWith(rule)) return;
  writeFileSync(`${path}.${process.pid}`, rule + readFileSync(path, 'utf8'), { mode: 0o644 });
  renameSync(`${path}.${process.pid}`, path);
  await client.query('select pg_reload_conf()');
}

/** As a hosted server gives one: its owner is no superuser, and needs the password. The URL lacks it. */
export async function createOwnedDatabase(serverUrl: string, password: string): Promise<string> {
  const name = `owner_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  try {
    await demandPasswords(client);
    await client.query(
      `create role ${name} login password ${pg.escapeLiteral(password)} in role with_password`,
    );
    await client.query(`create database ${name} owner ${name}`);
  } finally {
    await client.end();
  }
  return `postgres://${name}@${new URL(serverUrl).host}/${name}`;
}
