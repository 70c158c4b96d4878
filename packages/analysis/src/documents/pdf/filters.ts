import type { Allowance } from '../../files/allowance.ts';
import { ObstacleError } from '../../files/obstacle-error.ts';
import { spendBytes } from '../../files/spend.ts';
import { inflate } from '../limits.ts';
import { decodeHex } from './parser.ts';

function decodeAscii85(data: Buffer, left: Allowance): Buffer {
  const [body = ''] = data.toString('latin1').split('~', 1);
  spendBytes(left, 4 * body.length);
  const digits = body.replace(/[^!-uz]/g, '').replaceAll('z', '!!!!!');
  const missing = (5 - (digits.length % 5)) % 5;
  const padded = Buffer.from(digits + 'u'.repeat(missing), 'latin1');
  const output = Buffer.alloc((padded.length / 5) * 4);
  for (let group = 0; group < padded.length / 5; group++) {
    const value = padded
      .subarray(5 * group, 5 * group + 5)
      .reduce((sum, digit) => sum * 85 + digit - 33, 0);
    output.writeUInt32BE(value >>> 0, 4 * group);
  }
  return output.subarray(0, output.length - missing);
}

/** Throws for a filter that only images use, or that has been out of use for decades. */
export function applyFilter(name: unknown, data: Buffer, left: Allowance): Buffer {
  if (name === 'FlateDecode' || name === 'Fl') return inflate(data, left);
  if (name === 'ASCII85Decode' || name === 'A85') return decodeAscii85(data, left);
  if (name !== 'ASCIIHexDecode' && name !== 'AHx') throw new ObstacleError('unsupported');
  spendBytes(left, data.length);
  return decodeHex(data.toString('latin1').split('>', 1)[0] ?? '');
}
