import { take } from '../../documents/ole/binary.ts';
import { carriageReturn, lineFeed } from '../../files/bytes.ts';
import type { Obstacle } from '../../files/obstacle.ts';
import { ObstacleError } from '../../files/obstacle-error.ts';
import { obstacleTo } from './unpacked.ts';

// [MS-OXTNEF]. A stream is a list of attributes, two kinds of which hold lists of MAPI properties.

export interface Property {
  type: number;
  /** The property's value, or the first of several. */
  value: Buffer;
}

/** By property id. */
export type Properties = Map<number, Property>;

export interface TnefRecords {
  message: Properties;
  attachments: Properties[];
  obstacle: Obstacle | null;
}

export const propertyTypes = { object: 0x0d, ansi: 0x1e, unicode: 0x1f, binary: 0x102 } as const;

export const propertyIds = {
  subject: 0x0037,
  transportHeaders: 0x007d,
  senderName: 0x0c1a,
  senderAddress: 0x0c1f,
  body: 0x1000,
  compressedRtf: 0x1009,
  html: 0x1013,
  messageId: 0x1035,
  displayName: 0x3001,
  data: 0x3701,
  shortFilename: 0x3704,
  longFilename: 0x3707,
  mimeType: 0x370e,
  contentId: 0x3712,
  internetCodePage: 0x3fde,
  codePage: 0x3ffd,
  senderSmtpAddress: 0x5d01,
  authorSmtpAddress: 0x5d02,
} as const;

const wantedIds = new Set<number>(Object.values(propertyIds));

const attributeIds = { attachmentStart: 0x9002, message: 0x9003, attachment: 0x9005 } as const;
const attachmentLevel = 2;

/** The pre-MAPI attributes, each with the equivalent MAPI property, which takes precedence. */
const legacyAttributes = new Map<number, [id: number, type: number]>([
  [0x8004, [propertyIds.subject, propertyTypes.ansi]],
  [0x800c, [propertyIds.body, propertyTypes.ansi]],
  [0x800f, [propertyIds.data, propertyTypes.binary]],
  [0x8010, [propertyIds.shortFilename, propertyTypes.ansi]],
  [0x9007, [propertyIds.codePage, propertyTypes.binary]],
]);

/** The bytes that a value of each fixed-size type takes, padding included. */
const fixedSizes = new Map<number, number>([
  ...[0x01, 0x02, 0x03, 0x04, 0x0a, 0x0b].map((type) => [type, 4] as const),
  ...[0x05, 0x06, 0x07, 0x14, 0x40].map((type) => [type, 8] as const),
  [0x48, 16],
]);
const variableTypes = new Set<number>(Object.values(propertyTypes));
const multipleValuesFlag = 0x1000;
const firstNamedId = 0x8000;

export const guidBytes = 16;
const streamHeaderBytes = 6;
const padding = new Set([0, carriageReturn, lineFeed]);
const checksumBytes = 2;
const maxAttachments = 1000;

interface Cursor {
  bytes: Buffer;
  offset: number;
}

function next(cursor: Cursor, length: number): Buffer {
  const bytes = take(cursor.bytes, cursor.offset, length);
  cursor.offset += length;
  return bytes;
}

function nextNumber(cursor: Cursor, size: 1 | 2 | 4): number {
  return next(cursor, size).readUIntLE(0, size);
}

/** A value that follows its length, and is padded to a multiple of four bytes. */
function nextSized(cursor: Cursor): Buffer {
  const value = next(cursor, nextNumber(cursor, 4));
  cursor.offset += (4 - (value.length % 4)) % 4;
  return value;
}

function skipPropertyName(cursor: Cursor): void {
  next(cursor, guidBytes);
  const isNumbered = nextNumber(cursor, 4) === 0;
  if (isNumbered) next(cursor, 4);
  else nextSized(cursor);
}

function readProperty(cursor: Cursor, into: Properties): void {
  const flaggedType = nextNumber(cursor, 2);
  const id = nextNumber(cursor, 2);
  if (id >= firstNamedId) skipPropertyName(cursor);

  const type = flaggedType & ~multipleValuesFlag;
  const size = fixedSizes.get(type);
  if (!size && !variableTypes.has(type)) throw new ObstacleError('damaged');
  const count = size && type === flaggedType ? 1 : nextNumber(cursor, 4);
  for (let index = 0; index < count; index += 1) {
    const value = size ? next(cursor, size) : nextSized(cursor);
    if (index === 0 && value.length > 0 && wantedIds.has(id)) into.set(id, { type, value });
  }
}

function readProperties(bytes: Buffer, into: Properties): void {
  const cursor = { bytes, offset: 0 };
  for (let left = nextNumber(cursor, 4); left > 0; left -= 1) readProperty(cursor, into);
}

/** The message or attachment that an attribute describes. */
function ownerOf({ message, attachments }: TnefRecords, level: number, id: number): Properties {
  if (level !== attachmentLevel) return message;
  const current = attachments.at(-1);
  if (current && id !== attributeIds.attachmentStart) return current;
  if (attachments.length === maxAttachments) throw new ObstacleError('tooManyParts');
  const attachment: Properties = new Map();
  attachments.push(attachment);
  return attachment;
}

/** The checksum is ignored, so that a wrong one hides nothing. */
function readAttribute(cursor: Cursor, records: TnefRecords): void {
  const level = nextNumber(cursor, 1);
  const id = nextNumber(cursor, 4) & 0xffff;
  const length = nextNumber(cursor, 4);
  const value = cursor.bytes.subarray(cursor.offset, cursor.offset + length);

  const owner = ownerOf(records, level, id);
  const legacy = legacyAttributes.get(id);
  if (legacy && !owner.has(legacy[0])) owner.set(legacy[0], { type: legacy[1], value });
  if (id === attributeIds.message || id === attributeIds.attachment) {
    readProperties(value, owner);
  }
  next(cursor, length + checksumBytes);
}

/** The properties of the message and of each attachment, as far as they can be read. */
export function readTnefRecords(bytes: Buffer): TnefRecords {
  const records: TnefRecords = { message: new Map(), attachments: [], obstacle: null };
  const cursor = { bytes, offset: 0 };
  // Some mail servers add line breaks at the end.
  const end = bytes.findLastIndex((byte) => !padding.has(byte)) + 1;
  const obstacle = obstacleTo(() => {
    next(cursor, streamHeaderBytes);
    while (cursor.offset < end) readAttribute(cursor, records);
  });
  return { ...records, obstacle: obstacle ?? records.obstacle };
}
