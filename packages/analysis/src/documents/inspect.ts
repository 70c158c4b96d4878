import { createHash } from 'node:crypto';
import { asBuffer } from '../files/bytes.ts';
import { isWrongExtension } from './file-types.ts';
import type { Findings } from './findings.ts';
import { judgeFile } from './judge-file.ts';
import { readDocument } from './read-document.ts';
import type { FileCode, FileInspection } from './types.ts';

/** Reads a document into `findings`, and reports them. */
export async function inspect(
  bytes: Uint8Array,
  filename: string | null,
  findings: Findings,
): Promise<FileInspection> {
  const type = await readDocument({ name: filename ?? '', content: asBuffer(bytes) }, findings);
  if (!type && findings.obstacles.length === 0) findings.note('unsupported');

  const { lists, code, metadata, embedded, encrypted, gaps } = findings;
  const has = (kind: FileCode['kind']): boolean => code.some((each) => each.kind === kind);
  const hash = (algorithm: string): string => createHash(algorithm).update(bytes).digest('hex');
  return {
    type,
    size: bytes.length,
    hashes: { md5: hash('md5'), sha1: hash('sha1'), sha256: hash('sha256') },
    hasWrongExtension: isWrongExtension(filename, type),
    metadata,
    macros: has('vba') || has('xlm'),
    automaticActions: [...lists.automaticActions],
    javascript: has('javascript'),
    remoteTemplates: [...lists.remoteTemplates],
    dde: has('dde'),
    code,
    embeddedFiles: embedded.map(({ name }) => name),
    encrypted,
    links: [...lists.links],
    gaps,
    isFullyRead: gaps.length === 0,
    ...judgeFile(findings),
  };
}
