import { repairWindows1252 } from '../parsing/charsets.ts';
import type { Markup } from '../parsing/walk-html.ts';

/** Text in any charset, as it can be searched and cut without ever being converted. */
export interface TextView extends Markup {
  /**
   * The bytes per character of the outline, in which only real ASCII characters appear as ASCII.
   */
  unit: number;
  encode(ascii: string): Buffer;
}

// In these charsets, a byte of a multi-byte character can have the value of an ASCII one.
const doubleByte = /[\x81-\xfe][0-9@-\xfe]|[\x80-\xff]/g;
const nonAscii: Record<string, RegExp> = {
  shift_jis: /[\x81-\x9f\xe0-\xfc][@-\xfc]|[\x80-\xff]/g,
  gbk: doubleByte,
  gb18030: doubleByte,
  big5: doubleByte,
  'euc-kr': doubleByte,
};
const shift = '\x1b';
const shiftedRun = new RegExp(`(?=${shift})[^]*?(?:${shift}\\([BJ]|$)`, 'g');
/** Stateful charsets for which there is no decoder here. */
const unsupported = /utf-?7|utf-?32|2022|^hz/i;

function outlineOf(content: Buffer, encoding: string): string {
  if (encoding.startsWith('utf-16')) {
    const units = Buffer.from(content.subarray(0, content.length - (content.length % 2)));
    return (encoding === 'utf-16be' ? units.swap16() : units).toString('utf16le');
  }
  const bytes = content.toString('latin1');
  // An ideographic space ends a written link, which must not end inside a shifted run.
  if (encoding === 'iso-2022-jp')
    return bytes.replace(shiftedRun, (run) => '\u3000'.repeat(run.length));
  return bytes.replace(nonAscii[encoding] ?? /[\x80-\xff]+/g, (run) => '\xff'.repeat(run.length));
}

function decoderFor(content: Buffer, charset: string): InstanceType<typeof TextDecoder> | null {
  const isBigEndian = /^utf-?16$/i.test(charset) && content[0] === 0xfe;
  try {
    return new TextDecoder(isBigEndian ? 'utf-16be' : charset || 'utf-8');
  } catch {
    return unsupported.test(charset) ? null : new TextDecoder();
  }
}

/** Null for a charset in which a link cannot be told safely. */
export function viewText(content: Buffer, charset: string): TextView | null {
  const decoder = decoderFor(content, charset);
  if (!decoder) return null;
  const { encoding } = decoder;
  const unit = encoding.startsWith('utf-16') ? 2 : 1;
  return {
    outline: outlineOf(content, encoding),
    unit,
    read: (start, end) =>
      repairWindows1252(decoder.decode(content.subarray(start * unit, end * unit))),
    encode(ascii) {
      const bytes = Buffer.from(ascii, unit === 2 ? 'utf16le' : 'latin1');
      return encoding === 'utf-16be' ? bytes.swap16() : bytes;
    },
  };
}
