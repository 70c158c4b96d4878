import type { Findings } from '../findings.ts';
import { take } from '../ole/binary.ts';

// [MS-XLSB].

const types = { name: 0x27, externalBook: 0x168 };
/** Where the string begins in a cell's text, a formula's result and a shared string. */
const stringPlaces: Record<number, number> = { 6: 8, 8: 8, 19: 1 };
const ddeBook = 1;

/** Seven bits a byte, the lowest first. The eighth says that another byte follows. */
function readNumber(part: Buffer, start: number): { value: number; end: number } {
  let value = 0;
  for (let place = 0; place < 4; place++) {
    const byte = part.readUInt8(start + place);
    value |= (byte & 0x7f) << (7 * place);
    if (byte < 0x80) return { value, end: start + place + 1 };
  }
  throw new RangeError('A number does not end');
}

function* recordsOf(part: Buffer): Generator<{ type: number; data: Buffer }> {
  for (let at = 0; at < part.length; ) {
    const type = readNumber(part, at);
    const size = readNumber(part, type.end);
    yield { type: type.value, data: take(part, size.end, size.value) };
    at = size.end + size.value;
  }
}

const readString = (data: Buffer, at: number): string =>
  take(data, at + 4, 2 * data.readUInt32LE(at)).toString('utf16le');

function readName(data: Buffer, findings: Findings): void {
  const name = readString(data, 9).replace(/^_xlnm\./i, '');
  if (/^auto_(open|close)/i.test(name)) findings.add('automaticActions', name);
}

function readExternalBook(data: Buffer, findings: Findings): void {
  if (data.readUInt16LE() !== ddeBook) return;
  const service = readString(data, 2);
  findings.addCode('dde', 'DDE', `${service}|${readString(data, 6 + 2 * service.length)}`);
}

/** The workbook of an .xlsb and its external links. `kinds` are the relationships to the part. */
export function readBinaryPart(part: Buffer, kinds: string[], findings: Findings): void {
  const isWorkbook = kinds.includes('officeDocument');
  if (!isWorkbook && !kinds.includes('externalLink')) return;
  for (const { type, data } of recordsOf(part)) {
    if (type === types.name && isWorkbook) readName(data, findings);
    if (type === types.externalBook) readExternalBook(data, findings);
  }
}

/** The strings of a sheet of an .xlsb, or of its table of shared strings. */
export function* stringsOfBinaryPart(part: Buffer): Generator<string> {
  for (const { type, data } of recordsOf(part)) {
    const place = stringPlaces[type];
    if (place !== undefined) yield readString(data, place);
  }
}
