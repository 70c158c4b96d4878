import iconv from 'iconv-lite';

export const westernCodePage = 1252;

const codePageNames: Record<number, string> = {
  1200: 'utf16le',
  10000: 'macintosh',
  65001: 'utf8',
};

export function decodeText(bytes: Buffer, codePage = westernCodePage): string {
  const name = codePageNames[codePage] ?? `cp${codePage}`;
  return iconv.decode(bytes, iconv.encodingExists(name) ? name : 'latin1');
}

/** Where `subarray` would quietly give less than a damaged length asks for, this throws. */
export function take(bytes: Buffer, start: number, length: number): Buffer {
  if (start + length > bytes.length) throw new RangeError('A length runs past the end');
  return bytes.subarray(start, start + length);
}

export const untilNul = (text: string): string => text.split('\0', 1)[0] ?? '';
