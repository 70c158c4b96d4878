import { crc32 } from 'node:zlib';
import { join, u16, u32 } from '../../documents/testing/build-documents.ts';

// Archives whose entries are stored as they are, built by the formats' specifications.

type Files = Record<string, Buffer>;

interface RarOptions {
  /** Only marks the entries as encrypted. */
  isLocked?: boolean;
}

function tarHeader(name: string, size: number): Buffer {
  const header = Buffer.alloc(512);
  header.write(name);
  header.write('0000644', 100);
  header.write(size.toString(8).padStart(11, '0'), 124);
  header.write('        0', 148);
  header.write('ustar\x0000', 257);
  const checksum = header.reduce((sum, byte) => sum + byte, 0);
  header.write(`${checksum.toString(8).padStart(6, '0')}\0`, 148);
  return header;
}

export function tar(files: Files): Buffer {
  const entries = Object.entries(files).map(([name, content]) =>
    join(tarHeader(name, content.length), content, Buffer.alloc(-content.length & 511)),
  );
  return join(...entries, Buffer.alloc(1024));
}

function rar4Block(type: number, flags: number, body: Buffer): Buffer {
  const header = join(Buffer.of(type), u16(flags, 7 + body.length), body);
  return join(u16(crc32(header)), header);
}

export function rar4(files: Files, { isLocked }: RarOptions = {}): Buffer {
  const entries = Object.entries(files).map(([name, content]) => {
    const sizes = join(u32(content.length, content.length), '\x03', u32(crc32(content), 0));
    const body = join(sizes, '\x14\x30', u16(name.length), u32(0o100644), name);
    return join(rar4Block(0x74, isLocked ? 0x8004 : 0x8000, body), content);
  });
  const start = join('Rar!\x1a\x07\0', rar4Block(0x73, 0, Buffer.alloc(6)));
  return join(start, ...entries, rar4Block(0x7b, 0x4000, Buffer.alloc(0)));
}

const sevenBits = (value: number): number[] =>
  value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...sevenBits(value >> 7)];
const numbers = (...values: number[]): Buffer => Buffer.from(values.flatMap(sevenBits));

function rar5Block(...fields: Buffer[]): Buffer {
  const header = join(numbers(join(...fields).length), ...fields);
  return join(u32(crc32(header)), header);
}

export function rar5(files: Files, { isLocked }: RarOptions = {}): Buffer {
  const extra = isLocked ? join(numbers(36, 1, 0, 0, 15), Buffer.alloc(32)) : Buffer.alloc(0);
  const entries = Object.entries(files).map(([name, content]) => {
    const header = rar5Block(
      isLocked ? numbers(2, 3, extra.length) : numbers(2, 2),
      numbers(content.length, 4, content.length, 0o100644),
      u32(crc32(content)),
      numbers(0, 1, Buffer.byteLength(name)),
      Buffer.from(name),
      extra,
    );
    return join(header, content);
  });
  const start = join('Rar!\x1a\x07\x01\0', rar5Block(numbers(1, 0, 0)));
  return join(start, ...entries, rar5Block(numbers(5, 0, 0)));
}

/** Its first block says that all the other headers are encrypted. */
export function rar5WithHiddenNames(): Buffer {
  const encryption = rar5Block(numbers(4, 0, 0, 0, 15), Buffer.alloc(16));
  return join('Rar!\x1a\x07\x01\0', encryption, Buffer.alloc(64, 7));
}
