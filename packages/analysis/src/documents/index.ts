import { createHash } from 'node:crypto';
import { asBuffer } from '../files/bytes.ts';
import { isWrongExtension } from './file-types.ts';
import { Findings } from './findings.ts';
import { judgeFile } from './judge-file.ts';
import { newAllowance } from './limits.ts';
import { readDocument } from './read-document.ts';
import type { FileCode, FileInspection } from './types.ts';

export type { FileInspection } from './types.ts';

/** Reads a document without running any of it. Damage gives `isFullyRead: false`, never an error. */
export async function inspectFile(
  bytes: Uint8Array,
  filename: string | null,
): Promise<FileInspection> {
  const findings = new Findings(newAllowance());
  const type = await readDocument({ name: filename ?? '', content: asBuffer(bytes) }, findings);
  if (!type) findings.gaps.add('unreadable');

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
    gaps: [...gaps],
    isFullyRead: gaps.size === 0,
    ...judgeFile(findings),
  };
}
