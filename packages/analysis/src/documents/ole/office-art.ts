import type { Content } from '../content.ts';

// [MS-ODRAW].

/** Each kind of picture, with the types of the records that hold it. */
const kinds = [
  { signature: Buffer.from('\x89PNG\r\n', 'latin1'), types: [0xf01e] },
  { signature: Buffer.from('\xff\xd8\xff', 'latin1'), types: [0xf01d, 0xf02a] },
];
const headerSize = 8;
/** Between the header and the picture lie one or two ids of 16 bytes, and a tag. */
const prefixSizes = [17, 33];

/** Undefined unless the header of a picture record stands before `start`. */
function pictureEnd(stream: Buffer, start: number, types: number[]): number | undefined {
  const header = prefixSizes
    .map((size) => start - size - headerSize)
    .find((at) => at >= 0 && types.includes(stream.readUInt16LE(at + 2)));
  return header === undefined ? undefined : header + headerSize + stream.readUInt32LE(header + 4);
}

/** Each application indexes its pictures in its own way, so they are found by their signatures. */
export function addOfficeArt(stream: Buffer, content: Content): void {
  for (const { signature, types } of kinds) {
    for (let start = stream.indexOf(signature); start !== -1; ) {
      const end = pictureEnd(stream, start, types) ?? start;
      if (end > start) content.addImage(stream.subarray(start, end));
      start = stream.indexOf(signature, Math.max(end, start + 1));
    }
  }
}
