import type { Readable } from 'node:stream';
import { OperatorError } from '@mailwarden/server';
import type { DatabaseLocation } from '../../../platform/database/database.ts';
import { findScript } from '../../../platform/database/migrate.ts';
import { listMigrations, type Table } from '../../../platform/database/snapshot/catalogue.ts';
import {
  insertRows,
  setSequence,
  withRulesLifted,
} from '../../../platform/database/snapshot/load.ts';
import {
  createSchema,
  dropSchema,
  holdsData,
  isServiceConnected,
  upgradeSchema,
} from '../../../platform/database/snapshot/schema.ts';
import {
  inLongTransaction,
  type LongTransaction,
} from '../../../platform/database/snapshot/transaction.ts';
import { type BackupReader, decodeBackup } from './format.ts';
import { assertRightSecret, type SiteSecret } from './secret-check.ts';

export interface RestoreOptions {
  /** Deletes what the database holds. */
  replace?: boolean;
  /** Restores without checking the secret, for a site that has lost it and wants the rest. */
  ignoreSecret?: boolean;
}

interface Loaded {
  rows: number;
  /** Tables in the backup that no migration creates. They are not restored. */
  foreignTables: Set<string>;
}

export interface Restored extends Loaded {
  createdAt: string;
  hasSealedValues: boolean;
}

async function makeRoom(
  tx: LongTransaction,
  { url }: DatabaseLocation,
  { replace }: RestoreOptions,
): Promise<void> {
  if (url && (await isServiceConnected(tx))) throw new OperatorError('databaseInUse');
  const migrations = await listMigrations(tx);
  if (migrations.length === 0) return;
  if (!replace && (await holdsData(tx))) throw new OperatorError('databaseNotEmpty');
  await dropSchema(tx, migrations);
}

/** Names and types reach SQL only from the database's catalogue, never from the file. */
function withColumns(table: Table, names: string[]): Table {
  const columns = names.map((name) => {
    const column = table.columns.find((known) => known.name === name);
    if (!column) throw new Error(`${table.name} has no column ${name}`);
    return column;
  });
  return { ...table, columns };
}

async function load(tx: LongTransaction, backup: BackupReader): Promise<Loaded> {
  const { tables, sequences } = await createSchema(tx, backup.header.migration);
  return withRulesLifted(tx, tables, async () => {
    const loaded = { rows: 0, foreignTables: new Set<string>() };
    for (let entry = await backup.next(); entry; entry = await backup.next()) {
      if ('sequence' in entry) {
        const { sequence: name, value } = entry;
        if (sequences.includes(name)) await setSequence(tx, { name, value });
        continue;
      }
      const { table: name, columns, rows } = entry;
      const table = tables.find((known) => known.name === name);
      if (table) {
        await insertRows(tx, withColumns(table, columns), rows);
        loaded.rows += rows.length;
      } else {
        loaded.foreignTables.add(name);
      }
    }
    return loaded;
  });
}

/** Restores in one transaction, committed after the checksum, so that a failure changes nothing. */
export async function restore(
  location: DatabaseLocation,
  secret: SiteSecret,
  file: Readable,
  options: RestoreOptions,
): Promise<Restored> {
  const backup = await decodeBackup(file);
  const { migration, createdAt, sealedValues } = backup.header;
  if (!findScript(migration)) throw new OperatorError('backupTooNew', { found: migration });
  if (!options.ignoreSecret) assertRightSecret(backup.header, secret);

  try {
    return await inLongTransaction(location, 'read write', async (tx) => {
      await makeRoom(tx, location, options);
      const loaded = await load(tx, backup);
      await upgradeSchema(tx);
      return { ...loaded, createdAt, hasSealedValues: sealedValues.length > 0 };
    });
  } catch (error) {
    // A damaged row may fail in the database before the checksum is read, so check the file too.
    if (!(error instanceof OperatorError)) await backup.verify();
    throw error;
  }
}
