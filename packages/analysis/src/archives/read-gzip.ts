import { createGunzip } from 'node:zlib';
import type { Allowance } from '../files/allowance.ts';
import { collect } from './collect.ts';
import type { Archive } from './types.ts';

// RFC 1952.

const flags = { extraField: 0x04, name: 0x08 };
const headerSize = 10;

/** Empty when the header names no file, or is cut short. */
function nameInHeader(content: Buffer): string {
  if (content.length < headerSize + 2) return '';
  const bits = content.readUInt8(3);
  if (!(bits & flags.name)) return '';
  const start = headerSize + (bits & flags.extraField ? 2 + content.readUInt16LE(headerSize) : 0);
  return content.toString('utf8', start, content.indexOf(0, start));
}

export function readGzip(content: Buffer, defaultName: string, left: Allowance): Promise<Archive> {
  const entry = {
    name: nameInHeader(content) || defaultName,
    size: 0,
    isEncrypted: false,
    unpack: () => createGunzip().end(content),
  };
  return collect([entry], left);
}
