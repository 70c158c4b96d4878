import { existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { OperatorError } from '@mailwarden/server';
import type { DatabaseLocation } from '../../../platform/database/database.ts';
import { databaseFolderIn } from '../../../platform/database/embedded/embedded.ts';
import {
  listMigrations,
  listTables,
  type Table,
} from '../../../platform/database/snapshot/catalogue.ts';
import { holdTables, readRows, readSequences } from '../../../platform/database/snapshot/read.ts';
import {
  inLongTransaction,
  type LongTransaction,
} from '../../../platform/database/snapshot/transaction.ts';
import { type Entry, encodeBackup } from './format.ts';
import { gatherEvidence, type SiteSecret } from './secret-check.ts';

async function* readEntries(
  tx: LongTransaction,
  tables: Table[],
  tally: { rows: number },
): AsyncGenerator<Entry> {
  for (const table of tables) {
    const columns = table.columns.map(({ name }) => name);
    for await (const rows of readRows(tx, table)) {
      tally.rows += rows.length;
      yield { table: table.name, columns, rows };
    }
  }
  for (const { name, value } of await readSequences(tx)) yield { sequence: name, value };
}

/** Changes nothing, and so runs no migrations: a backup is what one takes before an upgrade. */
export async function backUp(
  location: DatabaseLocation,
  secret: SiteSecret,
  save: (content: Readable) => Promise<void>,
): Promise<{ rows: number }> {
  const { url, dataFolder } = location;
  const nothing = new OperatorError('nothingToBackUp', {
    place: url ? 'DATABASE_URL' : dataFolder,
  });
  if (!url && !existsSync(databaseFolderIn(dataFolder))) throw nothing;

  return inLongTransaction(location, 'isolation level repeatable read read only', async (tx) => {
    const migration = (await listMigrations(tx)).at(-1);
    if (!migration) throw nothing;
    const tables = await listTables(tx);
    await holdTables(tx, tables);

    const header = {
      createdAt: new Date().toISOString(),
      migration,
      ...(await gatherEvidence(tx, tables, secret)),
    };
    const tally = { rows: 0 };
    await save(encodeBackup(header, readEntries(tx, tables, tally)));
    return tally;
  });
}
