import { deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { compoundFile } from '../../testing/compound-file.ts';

// Small documents, built by the formats' specifications. None holds anything that could run.

type Piece = Buffer | string;
type Storage = Parameters<typeof compoundFile>[0];

const helvetica = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>';

export const join = (...pieces: Piece[]): Buffer =>
  Buffer.concat(
    pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece, 'latin1') : piece)),
  );
export const u16 = (...values: number[]): Buffer => Buffer.from(Uint16Array.from(values).buffer);
export const u32 = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);
export const wide = (text: string): Buffer => Buffer.from(text, 'utf16le');

/** The first object is the catalog. */
export function pdf(...objects: Piece[]): Buffer {
  const numbered = objects.flatMap((object, index) => [
    `${index + 1} 0 obj\n`,
    object,
    '\nendobj\n',
  ]);
  return join('%PDF-1.7\n', ...numbered, 'trailer\n<< /Root 1 0 R >>\n%%EOF\n');
}

export function pdfStream(content: Piece, fields = ''): Buffer {
  const packed = deflateSync(join(content));
  return join(
    `<< ${fields} /Filter /FlateDecode /Length ${packed.length} >>\nstream\n`,
    packed,
    '\nendstream',
  );
}

/** A page for each content stream. Each has the font `/F`, and `objects` as `/X0`, `/X1` and so on. */
export function pdfPages(pages: Piece[], objects: Piece[] = [], font = helvetica): Buffer {
  const named = objects.map((_, index) => `/X${index} ${index + 3} 0 R`).join(' ');
  const first = objects.length + 3;
  const kids = pages.map((_, index) => `${first + 2 * index} 0 R`).join(' ');
  const shared = `/MediaBox [0 0 595 842] /Resources << /Font << /F ${font} >> /XObject << ${named} >> >>`;
  return pdf(
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${kids}] /Count ${pages.length} ${shared} >>`,
    ...objects,
    ...pages.flatMap((page, index) => [
      `<< /Type /Page /Parent 2 0 R /Contents ${first + 2 * index + 1} 0 R >>`,
      pdfStream(page),
    ]),
  );
}

const mainTypes = {
  docx: 'openxmlformats-officedocument.wordprocessingml.document.main+xml',
  docm: 'ms-word.document.macroEnabled.main+xml',
  xlsx: 'openxmlformats-officedocument.spreadsheetml.sheet.main+xml',
  xlsb: 'ms-excel.sheet.binary.macroEnabled.main',
  pptx: 'openxmlformats-officedocument.presentationml.presentation.main+xml',
};

export function openXml(type: keyof typeof mainTypes, parts: Record<string, Piece> = {}): Buffer {
  const types = `<Types><Override PartName="/main" ContentType="application/vnd.${mainTypes[type]}"/></Types>`;
  const all = Object.entries({ '[Content_Types].xml': types, ...parts });
  const files = Object.fromEntries(all.map(([name, content]) => [name, join(content)]));
  return Buffer.from(zipSync(files, { level: 1, mtime: '2020-03-02' }));
}

export function openDocument(kind: string, parts: Record<string, Piece>): Buffer {
  const all = Object.entries({ mimetype: `application/vnd.oasis.opendocument.${kind}`, ...parts });
  const files = Object.fromEntries(all.map(([name, content]) => [name, join(content)]));
  return Buffer.from(zipSync(files, { level: 0, mtime: '2020-03-02' }));
}

export function relationship(kind: string, target: string, mode = 'External'): string {
  const type = `http://schemas.openxmlformats.org/officeDocument/2006/relationships/${kind}`;
  return `<Relationships><Relationship Id="r1" Type="${type}" Target="${target}" TargetMode="${mode}"/></Relationships>`;
}

/** The longest earlier run that the bytes at `at` repeat. */
function findRepeat(chunk: Buffer, at: number, most: number): { offset: number; length: number } {
  let best = { offset: 0, length: 0 };
  for (let offset = 1; offset <= at; offset++) {
    let length = 0;
    while (
      length < most &&
      at + length < chunk.length &&
      chunk[at + length] === chunk[at + length - offset]
    )
      length++;
    if (length > best.length) best = { offset, length };
  }
  return best;
}

function compressChunk(chunk: Buffer): Buffer {
  const bytes: number[] = [];
  for (let at = 0, count = 0, flags = 0; at < chunk.length; count++) {
    if (count % 8 === 0) flags = bytes.push(0) - 1;
    const lengthBits = 16 - Math.max(4, 32 - Math.clz32(at - 1));
    const { offset, length } = findRepeat(chunk, at, 2 ** lengthBits + 2);
    if (length < 3) {
      bytes.push(chunk.readUInt8(at++));
    } else {
      bytes[flags] = (bytes[flags] ?? 0) | (1 << (count % 8));
      bytes.push(...u16(((offset - 1) << lengthBits) | (length - 3)));
      at += length;
    }
  }
  return join(u16(0xb000 | (bytes.length - 1)), Buffer.from(bytes));
}

/** Compresses VBA source. The text must be compressible, or an eighth shorter than a chunk. */
export function compressVba(content: Piece): Buffer {
  const bytes = join(content);
  const count = Math.ceil(bytes.length / 4096);
  return join(
    '\x01',
    ...Array.from({ length: count }, (_, index) =>
      compressChunk(bytes.subarray(4096 * index, 4096 * (index + 1))),
    ),
  );
}

export function vbaProject(source: Piece, codePage = 1252): Storage {
  const record = (id: number, data: Piece): Buffer => join(u16(id), u32(join(data).length), data);
  const directory = join(
    record(0x03, u16(codePage)),
    u16(0x09),
    u32(4),
    '\0'.repeat(6),
    record(0x1a, 'Module1'),
    record(0x31, u32(5)),
    record(0x10, ''),
  );
  return { VBA: { dir: compressVba(directory), Module1: join('cache', compressVba(source)) } };
}

export function packagedFile(path: string, content: Piece): Storage {
  const body = join(
    u16(2),
    'Label\0',
    `${path}\0`,
    u32(0x30000, 2),
    'x\0',
    u32(join(content).length),
    content,
  );
  return { '\x01Ole10Native': join(u32(body.length), body) };
}

export function word(text: string, others: Storage = {}, template = ''): Buffer {
  const pieces = join('\x02', u32(16, 0, text.length), u16(0), u32(0x200), u16(0));
  const strings = join(u16(0xffff, 2, 0, 0, template.length), wide(template));
  const header = Buffer.alloc(0x200);
  u16(0xa5ec, 0xc1).copy(header);
  u32(pieces.length, strings.length, 0, pieces.length).copy(header, 0x19a);
  return compoundFile({
    WordDocument: join(header, wide(text)),
    '0Table': join(pieces, strings),
    ...others,
  });
}

export function excel(...records: [id: number, ...data: Piece[]][]): Buffer {
  const all: typeof records = [[0x809, u16(0x600, 5)], ...records];
  return compoundFile({
    Workbook: join(...all.map(([id, ...data]) => join(u16(id, join(...data).length), ...data))),
  });
}

const sevenBits = (value: number): number[] =>
  value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...sevenBits(value >> 7)];

/** A record of an .xlsb part. */
export function binaryRecord(type: number, ...data: Piece[]): Buffer {
  return join(Buffer.from([type, join(...data).length].flatMap(sevenBits)), ...data);
}

export const counted = (text: string): Buffer => join(u32(text.length), wide(text));

export function slideRecord(options: number, type: number, ...data: Piece[]): Buffer {
  return join(u16(options, type), u32(join(...data).length), ...data);
}

export function powerPoint(...records: Buffer[]): Buffer {
  return compoundFile({ 'PowerPoint Document': slideRecord(0xf, 0x3e8, ...records) });
}
