/** What the text of a group is: shown, a font's name, a field's code, an HTML tag, or nothing. */
export type Destination = 'body' | 'fonts' | 'instruction' | 'markup' | 'skipped';

/** A group that begins with `\*` and a word that is not listed here is skipped too. */
export const destinations: ReadonlyMap<string, Destination> = new Map([
  ['fonttbl', 'fonts'],
  ['fldinst', 'instruction'],
  ['htmltag', 'markup'],
  // A shape holds its text box beside its properties, `\sp`.
  ['shpinst', 'body'],
  ['sp', 'skipped'],
  ['colortbl', 'skipped'],
  ['info', 'skipped'],
  ['objdata', 'skipped'],
  ['pict', 'skipped'],
  ['pntext', 'skipped'],
  ['stylesheet', 'skipped'],
]);

/** The control words and symbols that stand for a character. */
export const characters: ReadonlyMap<string, string> = new Map([
  ['\n', '\n'],
  ['\r', '\n'],
  ['line', '\n'],
  ['page', '\n'],
  ['par', '\n'],
  ['row', '\n'],
  ['sect', '\n'],
  ['cell', '\t'],
  ['nestcell', '\t'],
  ['tab', '\t'],
  ['emspace', ' '],
  ['enspace', ' '],
  ['~', '\u00a0'],
  ['_', '-'],
  ['bullet', '•'],
  ['emdash', '—'],
  ['endash', '–'],
  ['lquote', '‘'],
  ['rquote', '’'],
  ['ldblquote', '“'],
  ['rdblquote', '”'],
]);

/** The Windows code page for each value of a font's `\fcharset`. */
export const charsetCodePages: ReadonlyMap<number, number> = new Map([
  [0, 1252],
  [77, 10000],
  [128, 932],
  [129, 949],
  [134, 936],
  [136, 950],
  [161, 1253],
  [162, 1254],
  [163, 1258],
  [177, 1255],
  [178, 1256],
  [186, 1257],
  [204, 1251],
  [222, 874],
  [238, 1250],
]);
