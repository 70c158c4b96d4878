import type { Findings } from '../findings.ts';
import { take, untilNul } from './binary.ts';
import { addWorkbookPictures, addWorkbookText } from './excel-content.ts';

// [MS-XLS].

const ids = {
  formula: 0x06,
  name: 0x18,
  externalName: 0x23,
  password: 0x2f,
  sheet: 0x85,
  externalBook: 0x1ae,
  hyperlink: 0x1b8,
  start: 0x809,
};
const macroSheet = { listed: 1, started: 0x40 };
const excel97 = 0x600;
const builtInNames: Record<string, string> = { '\x01': 'Auto_Open', '\x02': 'Auto_Close' };
const urlMoniker = Buffer.from('e0c9ea79f9bace118c8200aa004ba90b', 'hex');
const fileMoniker = Buffer.from('0303000000000000c000000000000046', 'hex');
const oleLinkFlags = 0x18;
const stringToken = 0x17;

interface Workbook {
  findings: Findings;
  /** `application|topic` of the latest external book, if that is a DDE or OLE source. */
  source: string | null;
  macroSheetNames: string[];
  /** The text constants of each macro sheet's formulas. */
  macroTexts: string[][];
  isInMacroSheet: boolean;
}

/** A byte says whether the characters after it take one byte or two. */
function readString(data: Buffer, at: number, length: number): string {
  const isWide = data.readUInt8(at) & 1;
  return take(data, at + 1, length << isWide).toString(isWide ? 'utf16le' : 'latin1');
}

function readHyperlink(data: Buffer): string {
  const url = data.indexOf(urlMoniker);
  if (url !== -1)
    return untilNul(take(data, url + 20, data.readUInt32LE(url + 16)).toString('utf16le'));
  const file = data.indexOf(fileMoniker);
  if (file === -1) return '';
  return untilNul(take(data, file + 22, data.readUInt32LE(file + 18)).toString('latin1'));
}

/** Formulas are compiled, and are not decompiled here. Their text constants say the most. */
function textsInFormula(data: Buffer): string[] {
  const texts: string[] = [];
  for (let at = data.indexOf(stringToken, 22); at !== -1; at = data.indexOf(stringToken, at + 1)) {
    const [length = 0, width = 2] = data.subarray(at + 1, at + 3);
    if (length === 0 || width > 1 || at + 3 + (length << width) > data.length) continue;
    texts.push(readString(data, at + 2, length));
    at += 2 + (length << width);
  }
  return texts;
}

const readers: Record<number, (data: Buffer, book: Workbook) => void> = {
  [ids.start](data, book) {
    book.isInMacroSheet = data.readUInt16LE(2) === macroSheet.started;
    if (book.isInMacroSheet) book.macroTexts.push([]);
  },
  [ids.sheet](data, book) {
    if (data[5] === macroSheet.listed)
      book.macroSheetNames.push(readString(data, 7, data.readUInt8(6)));
  },
  [ids.name](data, { findings }) {
    const text = readString(data, 14, data.readUInt8(3));
    const name = builtInNames[text.charAt(0)] ?? text;
    if (/^auto_(open|close)/i.test(name)) findings.add('automaticActions', name);
  },
  [ids.formula](data, { findings, isInMacroSheet, macroTexts }) {
    for (const text of textsInFormula(data)) {
      if (isInMacroSheet) macroTexts.at(-1)?.push(text);
      if (/^https?:\/\/\S/i.test(text)) findings.add('links', text);
    }
  },
  [ids.hyperlink]: (data, { findings }) => findings.add('links', readHyperlink(data)),
  [ids.externalBook](data, book) {
    const isSource = data.readUInt16LE() === 0 && data.length > 4;
    book.source = isSource ? readString(data, 4, data.readUInt16LE(2)).replace('\x03', '|') : null;
  },
  [ids.externalName](data, { source, findings }) {
    if (!source?.includes('|')) return;
    if (data.readUInt16LE() & oleLinkFlags)
      findings.addLoaded(source.slice(source.indexOf('|') + 1));
    else findings.addCode('dde', 'DDE', source);
  },
};

function readRecords(stream: Buffer, book: Workbook): void {
  for (let at = 0; at + 4 <= stream.length; ) {
    const id = stream.readUInt16LE(at);
    if (id === ids.password) {
      book.findings.needsPassword();
      return;
    }
    const data = take(stream, at + 4, stream.readUInt16LE(at + 2));
    book.findings.attempt(() => readers[id]?.(data, book));
    at += 4 + data.length;
  }
}

export function readExcel(stream: Buffer, findings: Findings): void {
  // Excel 95 and earlier have the same records with other strings, so not all of them will read.
  const isExcel97 = stream.readUInt16LE() === ids.start && stream.readUInt16LE(4) === excel97;
  if (!isExcel97) findings.note('unsupported');

  const book: Workbook = {
    findings,
    source: null,
    macroSheetNames: [],
    macroTexts: [],
    isInMacroSheet: false,
  };
  findings.attempt(() => readRecords(stream, book));
  if (isExcel97 && !findings.encrypted) {
    findings.defer((content) => addWorkbookText(stream, content));
    findings.defer((content) => addWorkbookPictures(stream, content));
  }
  const { macroSheetNames: names, macroTexts: texts } = book;
  for (let index = 0; index < Math.max(names.length, texts.length); index++) {
    findings.addCode('xlm', names[index] ?? '', texts[index]?.join('\n') ?? '');
  }
}
