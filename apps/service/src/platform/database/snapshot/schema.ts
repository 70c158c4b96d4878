import { serviceNamePattern } from '../connected-services.ts';
import { findScript, migrate } from '../migrate.ts';
import { listTables, quote, type Table, thisSchema } from './catalogue.ts';
import type { LongTransaction } from './transaction.ts';

interface SchemaObject {
  kind: 'table' | 'view' | 'sequence' | 'function' | 'type';
  name: string;
  /** A function's parameter list, in parentheses. Empty for other kinds. */
  parameters: string;
}

/** The schema's objects, except parts of another object or of an extension, which drop with it. */
const objects = `
  select kind, name, parameters from (
    select oid, 'pg_class'::regclass, relnamespace, relname, '',
      case relkind when 'r' then 'table' when 'v' then 'view' else 'sequence' end
    from pg_class where relkind in ('r', 'v', 'S')
    union all select oid, 'pg_proc'::regclass, pronamespace, proname,
      '(' || pg_get_function_identity_arguments(oid) || ')', 'function' from pg_proc
    union all select oid, 'pg_type'::regclass, typnamespace, typname, '', 'type' from pg_type
  ) as objects (id, catalogue, namespace, name, parameters, kind)
  where namespace = ${thisSchema} and (kind = 'sequence' or not exists (
    select from pg_depend where classid = catalogue and objid = id and deptype in ('i', 'e')))`;

const orderOfDropping = ['view', 'table', 'sequence', 'function', 'type'] as const;

/** The schema may also hold the operator's tables. Ours are found by migrating an empty schema. */
async function listOwnObjects(tx: LongTransaction, migrations: string[]): Promise<SchemaObject[]> {
  await tx.query('savepoint trial');
  await tx.query('create schema mailwarden_trial');
  await tx.query(
    `select set_config('search_path', 'mailwarden_trial, ' || current_setting('search_path'), true)`,
  );
  for (const name of migrations) await tx.query(findScript(name) ?? '');
  const own = await tx.query<SchemaObject>(objects);
  await tx.query('rollback to trial');
  return own;
}

/** Never uses `cascade`, so an operator's object that depends on our tables stops the drop. */
export async function dropSchema(tx: LongTransaction, migrations: string[]): Promise<void> {
  const own = await listOwnObjects(tx, migrations);
  for (const kind of orderOfDropping) {
    const names = own
      .filter((object) => object.kind === kind)
      .map(({ name, parameters }) => quote(name) + parameters);
    if (names.length > 0) await tx.query(`drop ${kind} if exists ${names.join()}`);
  }
  await tx.query('delete from kysely_migration');
}

/** Runs the migrations as far as `upTo`, and returns the tables and sequences that they created. */
export async function createSchema(
  tx: LongTransaction,
  upTo: string,
): Promise<{ tables: Table[]; sequences: string[] }> {
  const before = new Set((await tx.query<SchemaObject>(objects)).map(({ name }) => name));
  await migrate(tx.pool, { upTo, isInTransaction: true });
  const made = (await tx.query<SchemaObject>(objects)).filter(({ name }) => !before.has(name));
  return {
    tables: (await listTables(tx)).filter(({ name }) => !before.has(name)),
    sequences: made.filter(({ kind }) => kind === 'sequence').map(({ name }) => name),
  };
}

export function upgradeSchema(tx: LongTransaction): Promise<void> {
  return migrate(tx.pool, { isInTransaction: true });
}

/** Checking `workspaces` is enough, since every other row belongs to a workspace. */
export async function holdsData(tx: LongTransaction): Promise<boolean> {
  return (await tx.query('select from workspaces limit 1')).length > 0;
}

export async function isServiceConnected(tx: LongTransaction): Promise<boolean> {
  const text =
    'select from pg_stat_activity where datname = current_database() and application_name ~ $1';
  return (await tx.query(text, [serviceNamePattern])).length > 0;
}
