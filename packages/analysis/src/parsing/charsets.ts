import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { headerEnd, headerSampleBytes } from '../files/header-block.ts';

const shiftToJapanese = '\x1b$';
const windows1252 = iconv.decode(
  Buffer.from(Array.from({ length: 32 }, (_, index) => 0x80 + index)),
  'windows-1252',
);

/** Node 20 decodes windows-1252 as Latin-1, which turns `€`, `’` and `œ` into control codes. */
export function repairWindows1252(text: string): string {
  return text.replace(/[\x80-\x9f]/g, (code) => windows1252.charAt(code.charCodeAt(0) - 0x80));
}

/** Null when the charset is unknown or the bytes are not valid in it. */
export function decodeStrictly(bytes: Uint8Array, charset: string): string | null {
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function isReadable(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(shiftToJapanese);
}

function lineToUtf8(line: Buffer, bodyCharset: string): Buffer {
  if (isReadable(line)) return line;
  const text = decodeStrictly(line, line.includes(shiftToJapanese) ? 'iso-2022-jp' : bodyCharset);
  return text === null ? line : Buffer.from(text);
}

/**
 * Older software writes headers raw in the charset of the body. The parser would take every such
 * line for windows-1252, so they are turned into UTF-8 first.
 */
export function withUtf8Headers(message: Buffer): Buffer {
  const headers = message.subarray(0, headerEnd(message));
  if (headers.length > headerSampleBytes || isReadable(headers)) return message;

  const start = message.toString('latin1', 0, headerSampleBytes);
  const bodyCharset = /charset="?(?!utf-16)([\w-]{1,40})/i.exec(start)?.[1] ?? 'windows-1252';
  const lines = start
    .slice(0, headers.length)
    .split(/(?<=\n)/)
    .map((line) => lineToUtf8(Buffer.from(line, 'latin1'), bodyCharset));
  return Buffer.concat([...lines, message.subarray(headers.length)]);
}
