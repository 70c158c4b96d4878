import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type AnalysisPool, createAnalysisPool, type FileInspection } from '@mailwarden/analysis';
import { errorCodeOf } from '@mailwarden/server';
import { readMaxFileBytes } from '@mailwarden/service';
import { defang } from '@mailwarden/validation';
import { print, printError, t } from '../terminal.ts';

type Problem =
  | 'FILE_NOT_FOUND'
  | 'FILE_UNREADABLE'
  | 'IS_FOLDER'
  | 'EMPTY_FILE'
  | 'FILE_TOO_LARGE'
  | 'FILE_UNSUPPORTED'
  | 'INSPECTION_FAILED';

const problemsByCode: Record<string, Problem> = { ENOENT: 'FILE_NOT_FOUND', EISDIR: 'IS_FOLDER' };

async function inspectPath(
  pool: AnalysisPool,
  path: string,
  maxBytes: number,
): Promise<FileInspection | Problem> {
  // One byte past the limit is all that is read of a larger file.
  const content = await buffer(createReadStream(path, { end: maxBytes })).catch(
    (error: unknown) => problemsByCode[errorCodeOf(error) ?? ''] ?? 'FILE_UNREADABLE',
  );
  if (typeof content === 'string') return content;
  if (content.length === 0) return 'EMPTY_FILE';
  if (content.length > maxBytes) return 'FILE_TOO_LARGE';

  const found = await pool.run('inspect', content, basename(path));
  if ('problem' in found) return 'INSPECTION_FAILED';
  return found.type ? found : 'FILE_UNSUPPORTED';
}

function toJson(path: string, found: FileInspection): object {
  const {
    type,
    macros,
    encrypted,
    javascript,
    embeddedFiles: embeddedNames,
    links,
    verdict,
    ...more
  } = found;
  const embeddedFiles = embeddedNames.length > 0;
  return {
    path,
    type,
    macros,
    encrypted,
    javascript,
    embeddedFiles,
    links,
    verdict,
    embeddedNames,
    ...more,
  };
}

function printForPeople(path: string, found: FileInspection): void {
  const { type, verdict, reasons, gaps } = found;
  print(`${path}: ${t(`cli.files.verdicts.${verdict}`)} (${type})`);
  print(`  SHA-256 ${found.hashes.sha256}`);
  const lines = [
    ...reasons.map(({ code, evidence }) =>
      t(`cli.files.reasons.${code}`, { evidence: evidence.replace(/https?:\S+/gi, defang) }),
    ),
    ...gaps.map((gap) => t(`cli.files.gaps.${gap}`)),
    ...(found.hasWrongExtension ? [t('cli.files.wrongExtension', { type })] : []),
    ...(found.encrypted && !gaps.includes('password') ? [t('cli.inspect.opensFreely')] : []),
    ...found.embeddedFiles.map((name) =>
      t('cli.inspect.embedded', { name: name || t('cli.files.unnamed') }),
    ),
    ...found.links.map((link) => t('cli.inspect.link', { link: defang(link) })),
  ];
  for (const line of lines) print(`  - ${line}`);
}

/** A threat is a result, not a failure: the exit code is 1 only when a file was not inspected. */
export async function inspect(paths: string[], { json }: { json?: boolean }): Promise<void> {
  const maxBytes = readMaxFileBytes(process.env);
  const pool = createAnalysisPool({ threads: 1 });

  function report(path: string, problem: Problem): void {
    const error = t(`cli.inspect.problems.${problem}`, { megabytes: maxBytes / 1024 ** 2 });
    process.exitCode = 1;
    if (json) print(JSON.stringify({ path, error, code: problem }));
    else printError(`${path}: ${error}`);
  }

  try {
    for (const path of paths) {
      const result = await inspectPath(pool, path, maxBytes);
      if (typeof result === 'string') report(path, result);
      else if (json) print(JSON.stringify(toJson(path, result)));
      else printForPeople(path, result);
    }
  } finally {
    await pool.close();
  }
}
