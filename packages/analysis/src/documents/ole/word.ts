import { ObstacleError } from '../../files/obstacle-error.ts';
import { spendBytes } from '../../files/spend.ts';
import type { Findings } from '../findings.ts';
import { readFields, withoutInstructions } from '../word-fields.ts';
import { decodeText, take } from './binary.ts';
import { readStream, type Storage } from './compound-file.ts';
import { addOfficeArt } from './office-art.ts';

// [MS-DOC].

const flags = { encrypted: 0x0100, secondTable: 0x0200 };
const places = { associatedStrings: 0x19a, pieces: 0x1a2 };
const word97 = 0xc0;
const eightBitPiece = 0x40000000;

/** The text is stored in pieces, which a list in the table stream puts in order. */
function readText(main: Buffer, list: Buffer, findings: Findings): string {
  let at = 0;
  while (list[at] === 1) at += 3 + list.readUInt16LE(at + 1);
  const table = take(list, at + 5, list.readUInt32LE(at + 1));
  const count = Math.floor((table.length - 4) / 12);

  const pieces = Array.from({ length: count }, (_, index) => {
    const length = table.readUInt32LE(4 * index + 4) - table.readUInt32LE(4 * index);
    if (length < 0) throw new RangeError('A piece ends before it begins');
    const place = table.readUInt32LE(4 * (count + 1) + 8 * index + 2);
    spendBytes(findings.left, length);
    return place & eightBitPiece
      ? decodeText(take(main, (place - eightBitPiece) / 2, length))
      : take(main, place, 2 * length).toString('utf16le');
  });
  return pieces.join('');
}

/** The template's path, which is the second of the associated strings. */
function readTemplate(strings: Buffer): string {
  if (strings.length === 0) return '';
  const at = 8 + 2 * strings.readUInt16LE(6);
  return take(strings, at + 2, 2 * strings.readUInt16LE(at)).toString('utf16le');
}

/** Control characters end cells, lines and pages, or stand for hyphens and anchored objects. */
function shownText(text: string): string {
  const shown: Record<string, string> = { '\t': ' ', '\x1e': '-' };
  return withoutInstructions(text).replace(/\p{Cc}/gu, (mark) =>
    '\x07\n\v\f\r\x0e'.includes(mark) ? '\n' : (shown[mark] ?? ''),
  );
}

export function readWord(root: Storage, findings: Findings): void {
  const main = readStream(root, 'WordDocument');
  const bits = main.readUInt16LE(10);
  if (bits & flags.encrypted) {
    findings.needsPassword();
    return;
  }
  if (main.readUInt16LE(2) < word97) throw new ObstacleError('unsupported');

  const table = readStream(root, bits & flags.secondTable ? '1Table' : '0Table');
  const part = (place: number): Buffer =>
    take(table, main.readUInt32LE(place), main.readUInt32LE(place + 4));
  findings.attempt(() => findings.addLoaded(readTemplate(part(places.associatedStrings))));
  const text = readText(main, part(places.pieces), findings);
  readFields(text, findings);
  findings.defer((content) => content.addText(shownText(text)));
  findings.defer((content) => {
    // Floating pictures are in the main stream, and those within a line in `Data`.
    addOfficeArt(main, content);
    if (root.streams.has('data')) addOfficeArt(readStream(root, 'Data'), content);
  });
}
