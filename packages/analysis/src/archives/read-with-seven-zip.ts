import type { FileSystem, FSStream } from '7z-wasm';
import type { Allowance } from '../files/allowance.ts';
import { spendBytes, spendFile } from '../files/spend.ts';
import { runSevenZip } from './seven-zip.ts';
import type { Archive, ArchiveEntry } from './types.ts';

const outputFolder = '/out/';

/** Takes each file as 7-Zip writes it, so that the allowance holds whatever the headers state. */
function captureOutput(files: FileSystem, entries: ArchiveEntry[], left: Allowance): void {
  files.mkdir(outputFolder);
  const { mkdir, open, write, close } = files;
  const writing = new Map<FSStream, { entry: ArchiveEntry; chunks: Buffer[] }>();

  files.mkdir = (path, mode) => {
    const folder = mkdir(path, mode);
    spendFile(left);
    return folder;
  };
  files.open = (path, flags, mode) => {
    const stream = open(path, flags, mode);
    if (!path.startsWith(outputFolder) || !stream.isWrite) return stream;
    spendFile(left);
    const entry = { name: path.slice(outputFolder.length), content: Buffer.alloc(0) };
    entries.push(entry);
    writing.set(stream, { entry, chunks: [] });
    return stream;
  };
  files.write = (stream, memory, offset, length, position) => {
    const file = writing.get(stream);
    if (!file) return write(stream, memory, offset, length, position);
    spendBytes(left, length);
    file.chunks.push(Buffer.from(new Uint8Array(memory.buffer, offset, length)));
    return length;
  };
  files.close = (stream) => {
    const file = writing.get(stream);
    if (file) file.entry.content = Buffer.concat(file.chunks);
    writing.delete(stream);
    close(stream);
  };
}

/** Adds the files that unpacking did not reach, without content. Listing needs no password. */
async function addRemainingNames(
  content: Buffer,
  type: string,
  entries: ArchiveEntry[],
  left: Allowance,
): Promise<void> {
  const known = new Set(entries.map(({ name }) => name));
  let name: string | undefined;
  await runSevenZip(content, {
    args: ['l', `-t${type}`, '-slt', '-ba'],
    // Each entry is a block of `Key = value` lines, and ends with an empty one.
    onLine(line: string): void {
      name ??= /^Path = (.+)/s.exec(line)?.[1];
      if (/^(?:Folder = \+|Attributes = R?H?S?D)/.test(line)) name = undefined;
      if (line !== '') return;
      if (name && !known.has(name)) {
        spendFile(left);
        entries.push({ name, content: Buffer.alloc(0) });
      }
      name = undefined;
    },
  });
}

/** `type` is 7-Zip's name for the format. Stating it keeps 7-Zip's other parsers out of reach. */
export async function readWithSevenZip(
  content: Buffer,
  type: string,
  left: Allowance,
): Promise<Archive> {
  const entries: ArchiveEntry[] = [];
  const obstacle = await runSevenZip(content, {
    // Overwrite a file of the same name without asking, and print no report.
    args: ['x', `-t${type}`, `-o${outputFolder}`, '-aoa', '-bso0'],
    prepare: (files: FileSystem): void => captureOutput(files, entries, left),
  });
  if (obstacle) await addRemainingNames(content, type, entries, left);
  return { entries, obstacle };
}
