import { lineFeed } from './bytes.ts';

const quote = 0x3e;

/**
 * Removes up to `levels` quotes from each line that reads `>From `, `>>From ` and so on. The same
 * buffer comes back when there is none.
 */
export function unquoteFromLines(message: Buffer, levels: number): Buffer {
  let result: Buffer | undefined;
  let written = 0;
  let read = 0;
  for (let at = message.indexOf('>From '); at !== -1; at = message.indexOf('>From ', at + 1)) {
    let lineStart = at;
    while (message[lineStart - 1] === quote) lineStart -= 1;
    if (message[lineStart - 1] !== lineFeed) continue;

    result ??= Buffer.alloc(message.length);
    written += message.copy(result, written, read, lineStart);
    read = Math.min(lineStart + levels, at + 1);
  }
  if (!result) return message;
  written += message.copy(result, written, read);
  return result.subarray(0, written);
}
