import { burn, type Entry } from '@kenjiuno/msgreader/lib/Burner.js';
import { TypeEnum } from '@kenjiuno/msgreader/lib/Reader.js';

interface Storage {
  [name: string]: Buffer | Storage;
}

/** Builds an OLE compound file, the container of .msg and .doc. */
export function compoundFile(root: Storage): Buffer {
  const entries: Entry[] = [];
  function add(name: string, content: Buffer | Storage): number {
    const index = entries.length;
    if (Buffer.isBuffer(content)) {
      // Copied, because the library misreads a view that starts inside a larger buffer.
      const bytes = new Uint8Array(content);
      const { length } = bytes;
      entries.push({ name, type: TypeEnum.DOCUMENT, length, binaryProvider: () => bytes });
      return index;
    }
    const children: number[] = [];
    entries.push({
      name,
      type: index === 0 ? TypeEnum.ROOT : TypeEnum.DIRECTORY,
      length: 0,
      children,
    });
    children.push(...Object.entries(content).map((child) => add(...child)));
    return index;
  }
  add('Root Entry', root);
  return Buffer.from(burn(entries));
}

/** Unicode string properties of a .msg, by their hexadecimal id. */
export function stringProperties(values: Record<string, string>): Storage {
  return Object.fromEntries(
    Object.entries(values).map(([id, text]) => [
      `__substg1.0_${id}001F`,
      Buffer.from(text, 'utf16le'),
    ]),
  );
}
