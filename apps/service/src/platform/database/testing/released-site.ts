// Opens the fixtures that the release wrote. `write-released-site.ts` says how they were made.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { dayMs } from '@mailwarden/validation';
import type { DatabaseLocation } from '../database.ts';
import { inLongTransaction } from '../snapshot/transaction.ts';
import type { ReleasedAnswers } from './write-released-site.ts';

const readFixture = (name: string): Buffer => readFileSync(new URL(name, import.meta.url));

export const releasedBackup = readFixture('backup.gz');

const answersText = String(gunzipSync(readFixture('answers.json.gz')));
const writtenAt = Date.parse(JSON.parse(answersText).writtenAt);

/** Retention and searches go by age, so every stored time is moved to make the site a day or two old. */
const shiftDays = Math.floor((Date.now() - writtenAt) / dayMs) - 1;

/** The dates in the messages themselves are years older, and stay. */
function shiftDate(date: string): string {
  const time = Date.parse(date);
  const isOfTheSite = Math.abs(time - writtenAt) < 365 * dayMs;
  return isOfTheSite ? new Date(time + shiftDays * dayMs).toISOString().slice(0, 10) : date;
}

/** With the times that `makeRecent` gives the rows. */
export const released: ReleasedAnswers = JSON.parse(
  answersText.replace(/\d{4}-\d\d-\d\d(?=T)/g, shiftDate),
);

/** A backup holds no mailbox, so a restored site takes only `./maildir`. */
export function unpackDataFolder(folder: string, part: '.' | './maildir' = '.'): void {
  rmSync(join(folder, 'database'), { recursive: true, force: true });
  const input = brotliDecompressSync(readFixture('data-folder.tar.br'));
  execFileSync('tar', ['-x', '-f', '-', part], { cwd: folder, input });
}

/** A log's position is a time in microseconds. The times of examinations are the migration's own. */
const shiftStatements = `
  select format('update %I set %s', table_name, string_agg(format('%1$I = %1$I + %2$s', column_name,
    case data_type when 'bigint' then '${shiftDays * dayMs}000' else 'interval ''${shiftDays} days''' end), ', ')) as text
  from information_schema.columns
  where table_schema = 'public' and table_name <> 'examinations' and is_generated = 'NEVER'
    and (data_type = 'timestamp with time zone' or (data_type = 'bigint' and column_name like '%position'))
  group by table_name`;

/** It migrates nothing. */
export function makeRecent(location: DatabaseLocation): Promise<void> {
  return inLongTransaction(location, 'read write', async (tx) => {
    // The counters are moved like any other table, so their triggers must not run.
    await tx.query('set local session_replication_role = replica');
    for (const { text } of await tx.query<{ text: string }>(shiftStatements)) await tx.query(text);
  });
}
