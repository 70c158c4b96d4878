/** The length of the text that every decompressor's window starts with. */
const presetLength = 207;
const windowSize = 4096;
const shortestCopy = 2;
const longestCopy = 17;

function reference(position: number, length: number): Buffer {
  const bytes = Buffer.alloc(2);
  bytes.writeUInt16BE((((presetLength + position) % windowSize) << 4) | (length - shortestCopy));
  return bytes;
}

/** Literal bytes, and references of two bytes for the runs of one character. */
function toItems(rtf: Buffer): Buffer[] {
  const items: Buffer[] = [];
  for (let position = 0; position < rtf.length; ) {
    let run = 0;
    while (position > 0 && run < longestCopy && rtf[position + run] === rtf[position - 1]) run += 1;
    const isCopy = run >= shortestCopy;
    items.push(isCopy ? reference(position - 1, run) : rtf.subarray(position, position + 1));
    position += isCopy ? run : 1;
  }
  // A reference to the next position to be written marks the end.
  return [...items, reference(rtf.length, shortestCopy)];
}

/** Packs RTF as Outlook stores a body ([MS-OXRTFCP]), but with no checksum. */
export function compressedRtf(source: string): Buffer {
  const rtf = Buffer.from(source, 'latin1');
  const items = toItems(rtf);
  const pieces: Buffer[] = [];
  for (let start = 0; start < items.length; start += 8) {
    const eight = items.slice(start, start + 8);
    const flags = eight.reduce((bits, { length }, index) => bits | ((length - 1) << index), 0);
    pieces.push(Buffer.of(flags), ...eight);
  }
  const packed = Buffer.concat([Buffer.alloc(16), ...pieces]);
  packed.writeUInt32LE(packed.length - 4, 0);
  packed.writeUInt32LE(rtf.length, 4);
  packed.write('LZFu', 8);
  return packed;
}

/** Any text as RTF that shows it. */
export function escapeRtf(text: string): string {
  return text.replace(/[^ -[\]-z|~]/g, (unit) => `\\u${(unit.charCodeAt(0) << 16) >> 16}?`);
}

/** RTF with this HTML folded into it, as Outlook writes it ([MS-OXRTFEX]). */
export function encapsulatedHtml(html: string): string {
  const pieces = html
    .split(/(<[^>]*>)/)
    .map((piece) =>
      piece.startsWith('<')
        ? `{\\*\\htmltag0 ${escapeRtf(piece)}}\\htmlrtf \\par\\htmlrtf0 `
        : escapeRtf(piece),
    );
  return `{\\rtf1\\ansi\\ansicpg1252\\fromhtml1\\deff0{\\fonttbl{\\f0\\fswiss Arial;}}${pieces.join('')}}`;
}
