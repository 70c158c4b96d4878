import type { Content } from '../content.ts';
import { take } from './binary.ts';
import { addOfficeArt } from './office-art.ts';

// [MS-XLS].

const ids = {
  continuation: 0x3c,
  drawingGroup: 0xeb,
  sharedStrings: 0xfc,
  textBox: 0x1b6,
  label: 0x204,
  formulaString: 0x207,
};
const stringFlags = { wide: 0x01, phonetic: 0x04, formatted: 0x08 };

/** A record of more than 8 kB goes on in continuation records. `pieces` holds them all. */
interface WholeRecord {
  id: number;
  pieces: Buffer[];
}

function* recordsOf(stream: Buffer): Generator<WholeRecord> {
  let record: WholeRecord | undefined;
  for (let at = 0; at + 4 <= stream.length; ) {
    const id = stream.readUInt16LE(at);
    const data = take(stream, at + 4, stream.readUInt16LE(at + 2));
    at += 4 + data.length;
    if (id === ids.continuation) {
      record?.pieces.push(data);
    } else {
      if (record) yield record;
      record = { id, pieces: [data] };
    }
  }
  if (record) yield record;
}

/** Reads across the pieces of a record. It throws at the end of the last. */
class RecordReader {
  readonly #pieces: Buffer[];
  #index = 0;
  #rest: Buffer;

  constructor(pieces: Buffer[]) {
    this.#pieces = pieces;
    this.#rest = pieces[0] ?? Buffer.alloc(0);
  }

  get isAtEnd(): boolean {
    return this.#rest.length === 0 && this.#index >= this.#pieces.length - 1;
  }

  bytes(count: number): Buffer {
    const parts = [this.#upTo(count)];
    for (let missing = count - (parts[0]?.length ?? 0); missing > 0; ) {
      this.#nextPiece();
      const part = this.#upTo(missing);
      parts.push(part);
      missing -= part.length;
    }
    return Buffer.concat(parts);
  }

  /** Each piece that a string runs into begins with a byte that states its width anew. */
  characters(count: number, flags: number): string {
    let text = '';
    for (let isWide = flags & stringFlags.wide; ; ) {
      text += this.#upTo((count - text.length) << isWide).toString(isWide ? 'utf16le' : 'latin1');
      if (text.length >= count) return text;
      this.#nextPiece();
      isWide = this.bytes(1).readUInt8() & stringFlags.wide;
    }
  }

  /** Reads a string, and skips the formatting and the phonetic reading that may follow it. */
  string(): string {
    const head = this.bytes(3);
    const flags = head.readUInt8(2);
    const runs = flags & stringFlags.formatted ? this.bytes(2).readUInt16LE() : 0;
    const phoneticSize = flags & stringFlags.phonetic ? this.bytes(4).readUInt32LE() : 0;
    const text = this.characters(head.readUInt16LE(), flags);
    this.bytes(4 * runs + phoneticSize);
    return text;
  }

  #upTo(count: number): Buffer {
    const part = this.#rest.subarray(0, count);
    this.#rest = this.#rest.subarray(part.length);
    return part;
  }

  #nextPiece(): void {
    const piece = this.#pieces[++this.#index];
    if (!piece) throw new RangeError('A record is cut short');
    this.#rest = piece;
  }
}

const textReaders: Record<number, (reader: RecordReader, content: Content) => void> = {
  [ids.sharedStrings](reader, content) {
    let count = reader.bytes(8).readUInt32LE(4);
    for (; count > 0 && !reader.isAtEnd; count--) content.addText(reader.string());
  },
  [ids.label](reader, content) {
    reader.bytes(6);
    content.addText(reader.string());
  },
  [ids.formulaString]: (reader, content) => content.addText(reader.string()),
};

/** The first piece states the length of the text, and the following ones hold it. */
function textOfBox([head, ...rest]: Buffer[]): string {
  const length = head?.readUInt16LE(10) ?? 0;
  if (length === 0) return '';
  const reader = new RecordReader(rest);
  return reader.characters(length, reader.bytes(1).readUInt8());
}

export function addWorkbookText(stream: Buffer, content: Content): void {
  for (const { id, pieces } of recordsOf(stream)) {
    if (id === ids.textBox) content.addText(textOfBox(pieces));
    else textReaders[id]?.(new RecordReader(pieces), content);
  }
}

export function addWorkbookPictures(stream: Buffer, content: Content): void {
  const groups: Buffer[][] = [];
  for (const { id, pieces } of recordsOf(stream)) if (id === ids.drawingGroup) groups.push(pieces);
  addOfficeArt(Buffer.concat(groups.flat()), content);
}
