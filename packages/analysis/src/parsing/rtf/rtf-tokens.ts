export type RtfToken =
  | { kind: 'open' | 'close' }
  /** A control word such as `\f2`, or a control symbol such as `\~`. */
  | { kind: 'control'; name: string; parameter: number | null }
  /** Text in the current code page, with one character for each byte. */
  | { kind: 'text'; bytes: string };

const tokenPattern = /\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\(.)|([^\\{}\r\n]+)|[{}]/gis;

function toToken([whole, word, digits, hex, symbol, text]: RegExpExecArray): RtfToken {
  if (text) return { kind: 'text', bytes: text };
  if (word) return { kind: 'control', name: word, parameter: digits ? Number(digits) : null };
  if (hex) return { kind: 'text', bytes: String.fromCharCode(Number.parseInt(hex, 16)) };
  if (!symbol) return { kind: whole === '{' ? 'open' : 'close' };
  if ('\\{}'.includes(symbol)) return { kind: 'text', bytes: symbol };
  return { kind: 'control', name: symbol, parameter: null };
}

/** Line breaks, which mean nothing in RTF, and the raw data after `\bin` are left out. */
export function* rtfTokens(content: Buffer): Generator<RtfToken> {
  const source = content.toString('latin1');
  const pattern = new RegExp(tokenPattern);
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const token = toToken(match);
    if (token.kind === 'control' && token.name === 'bin') {
      pattern.lastIndex += Math.max(token.parameter ?? 0, 0);
    } else {
      yield token;
    }
  }
}
