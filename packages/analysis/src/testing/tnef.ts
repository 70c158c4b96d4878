import { compressedRtf } from './compressed-rtf.ts';

export interface TnefFile {
  name: string;
  /** A message is embedded as an object. */
  content: Buffer | TnefMessage;
  contentType?: string;
  contentId?: string;
}

export interface TnefMessage {
  subject?: string;
  from?: string;
  /** The headers that it travelled with. */
  headers?: string;
  plain?: string;
  html?: string;
  /** Before compression. */
  rtf?: string;
  files?: TnefFile[];
}

const levels = { message: 1, attachment: 2 };
const types = { object: 0x0d, unicode: 0x1f, binary: 0x102 };
const messageInterface = Buffer.from('0703020000000000c000000000000046', 'hex');

function unsigned(value: number, size: 1 | 2 | 4): Buffer {
  const bytes = Buffer.alloc(size);
  bytes.writeUIntLE(value, 0, size);
  return bytes;
}

function attribute(level: number, id: number, value: Buffer): Buffer {
  const checksum = value.reduce((sum, byte) => (sum + byte) & 0xffff, 0);
  const header = [unsigned(level, 1), unsigned(id, 4), unsigned(value.length, 4)];
  return Buffer.concat([...header, value, unsigned(checksum, 2)]);
}

function property(id: number, type: number, value: Buffer): Buffer {
  const header = [unsigned(type, 2), unsigned(id, 2), unsigned(1, 4), unsigned(value.length, 4)];
  return Buffer.concat([...header, value, Buffer.alloc((4 - (value.length % 4)) % 4)]);
}

function textProperty(id: number, text: string | undefined): Buffer | null {
  return text ? property(id, types.unicode, Buffer.from(`${text}\0`, 'utf16le')) : null;
}

function propertyList(properties: (Buffer | null)[]): Buffer {
  const present = properties.filter((each) => each !== null);
  return Buffer.concat([unsigned(present.length, 4), ...present]);
}

function attachment({ name, content, contentType, contentId }: TnefFile): Buffer[] {
  const isFile = Buffer.isBuffer(content);
  const properties = propertyList([
    textProperty(0x3707, name),
    textProperty(0x370e, contentType),
    textProperty(0x3712, contentId),
    isFile
      ? null
      : property(0x3701, types.object, Buffer.concat([messageInterface, tnef(content)])),
  ]);
  return [
    attribute(levels.attachment, 0x69002, Buffer.alloc(14)),
    attribute(levels.attachment, 0x18010, Buffer.from('SHORT~1.DAT\0')),
    ...(isFile ? [attribute(levels.attachment, 0x6800f, content)] : []),
    attribute(levels.attachment, 0x69005, properties),
  ];
}

/** Builds a winmail.dat ([MS-OXTNEF]). */
export function tnef({
  subject,
  from,
  headers,
  plain,
  html,
  rtf,
  files = [],
}: TnefMessage): Buffer {
  const properties = propertyList([
    textProperty(0x0037, subject),
    textProperty(0x5d01, from),
    textProperty(0x007d, headers),
    textProperty(0x1000, plain),
    textProperty(0x1013, html),
    rtf ? property(0x1009, types.binary, compressedRtf(rtf)) : null,
  ]);
  return Buffer.concat([
    Buffer.from('789f3e220100', 'hex'),
    attribute(levels.message, 0x89006, unsigned(0x10000, 4)),
    attribute(levels.message, 0x69003, properties),
    ...files.flatMap(attachment),
  ]);
}
