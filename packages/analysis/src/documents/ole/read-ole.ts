import { typeOfEncryptedPackage } from '../file-types.ts';
import type { Findings } from '../findings.ts';
import { openCompoundFile, readStream, type Storage } from './compound-file.ts';
import { readExcel } from './excel.ts';
import { readStorages } from './objects.ts';
import { readPowerPoint } from './powerpoint.ts';
import { readSummary } from './summary.ts';
import { readWord } from './word.ts';

interface Format {
  type: string;
  /** The stream that identifies the format. */
  stream: string;
  read(root: Storage, findings: Findings): void;
}

const workbook = (stream: string): Format => ({
  type: 'xls',
  stream,
  read: (root, findings) => readExcel(readStream(root, stream), findings),
});

const formats: Format[] = [
  { type: 'doc', stream: 'WordDocument', read: readWord },
  { type: 'ppt', stream: 'PowerPoint Document', read: readPowerPoint },
  workbook('Workbook'),
  workbook('Book'),
];

/**
 * Reads a compound file into `findings`, and returns its type. Null if it is not an Office
 * document.
 */
export function readOleDocument(
  root: Storage,
  filename: string,
  findings: Findings,
): string | null {
  // One file can hold the streams of several applications, and opens in whichever its name says.
  const found = formats.filter(({ stream }) => root.streams.has(stream.toLowerCase()));
  for (const { read } of found) findings.attempt(() => read(root, findings));
  readStorages(root, findings);

  const summary = root.streams.get('\x05summaryinformation');
  if (summary && !findings.encrypted) findings.attempt(() => readSummary(summary(), findings));
  if (!root.streams.has('encryptedpackage')) return found[0]?.type ?? null;
  findings.needsPassword();
  return typeOfEncryptedPackage(filename);
}

export function readOleFile(file: Buffer, filename: string, findings: Findings): string | null {
  const root = findings.attempt(() => openCompoundFile(file, findings.left));
  if (root) return readOleDocument(root, filename, findings);
  // The directory is damaged, but its names may still be there.
  return formats.find(({ stream }) => file.includes(stream, 0, 'utf16le'))?.type ?? null;
}
