import { createHash } from 'node:crypto';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { errorCodeOf, OperatorError } from '@mailwarden/server';
import { z } from 'zod';

// Gzipped lines of JSON, as `docs/backup.md` describes them.

const format = { format: 'mailwarden-backup', version: 1 } as const;

const sealedValue = z.object({ sealed: z.string(), purpose: z.string() });
export type SealedValue = z.infer<typeof sealedValue>;

const headerSchema = z.object({
  createdAt: z.iso.datetime(),
  migration: z.string(),
  sealedValues: z.array(sealedValue),
  secretCheck: sealedValue.nullable(),
});
export type Header = z.infer<typeof headerSchema>;

const entrySchema = z.union([
  z.object({
    table: z.string(),
    columns: z.array(z.string()),
    rows: z.array(z.array(z.string().nullable())),
  }),
  z.object({ sequence: z.string(), value: z.string() }),
]);
export type Entry = z.infer<typeof entrySchema>;

const signature = Buffer.from(`{"format":"${format.format}",`);
/** Well above the largest row, and below what a string can hold. */
const longestLineBytes = 400 * 1024 ** 2;

const toLine = (value: object): Buffer => Buffer.from(`${JSON.stringify(value)}\n`);
/** Ignores `pipeline`'s error, which also ends both streams and so reaches the reader. */
const leftToTheReader = (): void => {};

async function* toLines(header: Header, entries: AsyncIterable<Entry>): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  const counted = (line: Buffer): Buffer => {
    hash.update(line);
    return line;
  };
  yield counted(toLine({ ...format, ...header }));
  for await (const entry of entries) yield counted(toLine(entry));
  yield toLine({ sha256: hash.digest('hex') });
}

export function encodeBackup(header: Header, entries: AsyncIterable<Entry>): Readable {
  // The fastest level: the bulk is messages, which are compressed already.
  const gzip = createGzip({ level: 1, chunkSize: 256 * 1024 });
  return pipeline(
    Readable.from(toLines(header, entries), { objectMode: false }),
    gzip,
    leftToTheReader,
  );
}

/** Splits a stream into lines, each with its line feed, except for an unterminated last one. */
async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let parts: Buffer[] = [];
  let length = 0;
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n')) {
      yield Buffer.concat([...parts, chunk.subarray(0, end + 1)]);
      [parts, length, chunk] = [[], 0, chunk.subarray(end + 1)];
    }
    parts.push(chunk);
    length += chunk.length;
    if (length > longestLineBytes) break;
  }
  if (length > 0) yield Buffer.concat(parts);
}

async function* readLines(file: Readable): AsyncGenerator<Buffer> {
  try {
    yield* splitLines(pipeline(file, createGunzip({ chunkSize: 256 * 1024 }), leftToTheReader));
  } catch (error) {
    if (!errorCodeOf(error)?.startsWith('Z_')) throw error;
    // Only zlib's message tells a file that is not gzip from a damaged one.
    const isForeign = /header check/.test(String(error));
    throw new OperatorError(isForeign ? 'notABackup' : 'backupDamaged');
  }
}

function parseJson(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    throw new OperatorError('backupDamaged');
  }
}

/** Yields the file's values, and throws at the end unless the checksum matches. */
async function* readValues(file: Readable): AsyncGenerator<unknown> {
  const hash = createHash('sha256');
  let state: 'unknown' | 'open' | 'whole' = 'unknown';
  for await (const line of readLines(file)) {
    if (state === 'unknown' && !line.subarray(0, signature.length).equals(signature)) break;
    const isLast = line.equals(toLine({ sha256: hash.copy().digest('hex') }));
    state = isLast ? 'whole' : 'open';
    hash.update(line);
    if (!isLast) yield parseJson(line);
  }
  if (state !== 'whole') throw new OperatorError(state === 'open' ? 'backupDamaged' : 'notABackup');
}

function parse<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const { success, data } = schema.safeParse(value);
  if (!success) throw new OperatorError('backupDamaged');
  return data;
}

export interface BackupReader {
  header: Header;
  /** The next entry, or undefined at the end. Throws if the file is damaged. */
  next(): Promise<Entry | undefined>;
  /** Reads the rest of the file, and rejects if it is damaged. */
  verify(): Promise<void>;
}

export async function decodeBackup(file: Readable): Promise<BackupReader> {
  const values = readValues(file);
  const { value: first } = await values.next();
  const { version } = parse(z.object({ version: z.number() }), first);
  if (version > format.version)
    throw new OperatorError('backupTooNew', { found: `format ${version}` });
  return {
    header: parse(headerSchema, first),
    async next() {
      const { done, value } = await values.next();
      return done ? undefined : parse(entrySchema, value);
    },
    async verify() {
      for await (const value of values) parse(entrySchema, value);
    },
  };
}
