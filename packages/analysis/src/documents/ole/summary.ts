import type { Findings } from '../findings.ts';
import type { MetadataKey } from '../types.ts';
import { decodeText, take, untilNul } from './binary.ts';

// [MS-OLEPS].

const keys: Record<number, MetadataKey> = {
  2: 'title',
  3: 'subject',
  4: 'author',
  8: 'lastModifiedBy',
  12: 'createdAt',
  13: 'modifiedAt',
  18: 'application',
};
const codePageId = 1;
const types = { text: 0x1e, unicode: 0x1f, time: 0x40 };
const from1601To1970Ms = 11_644_473_600_000;

function readValue(value: Buffer, codePage: number | undefined): string | Date {
  const type = value.readUInt16LE();
  if (type === types.time) {
    const ms = Number(value.readBigUInt64LE(4) / 10_000n) - from1601To1970Ms;
    return ms > 0 ? new Date(ms) : '';
  }
  const length = value.readUInt32LE(4);
  if (type === types.unicode) return untilNul(take(value, 8, 2 * length).toString('utf16le'));
  return type === types.text ? untilNul(decodeText(take(value, 8, length), codePage)) : '';
}

export function readSummary(stream: Buffer, findings: Findings): void {
  const set = stream.subarray(stream.readUInt32LE(44));
  const values = new Map<number, Buffer>();
  for (let index = 0; index < Math.min(set.readUInt32LE(4), 100); index++) {
    values.set(set.readUInt32LE(8 + 8 * index), set.subarray(set.readUInt32LE(12 + 8 * index)));
  }
  const codePage = values.get(codePageId)?.readUInt16LE(4);
  for (const [id, value] of values) {
    if (keys[id]) findings.describe(keys[id], readValue(value, codePage));
  }
}
