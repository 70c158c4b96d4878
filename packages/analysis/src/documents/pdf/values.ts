/** A name is a string, without its slash. A PDF string is bytes. */
export type Value = null | boolean | number | string | Buffer | Reference | Value[] | Dictionary;

export class Reference {
  readonly number: number;

  constructor(number: number) {
    this.number = number;
  }
}

export class Dictionary extends Map<string, Value> {
  /** Still encoded, if the dictionary heads a stream. */
  stream?: Buffer;
  /** Where in the file a stream's dictionary is written. */
  place?: { start: number; end: number };
}

/** The dictionaries in a value, without following references. */
export function* dictionariesIn(value: Value): Generator<Dictionary> {
  if (value instanceof Dictionary) yield value;
  if (!(value instanceof Dictionary || Array.isArray(value))) return;
  for (const member of value.values()) {
    if (typeof member === 'object') yield* dictionariesIn(member);
  }
}

export function decodePdfText(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  const encoding = { feff: 'utf-16be', fffe: 'utf-16le', efbb: 'utf-8' }[mark];
  return encoding ? new TextDecoder(encoding).decode(bytes) : bytes.toString('latin1');
}

/** `D:20200302093000+01'00'`, of which everything after the year may be missing. */
export function parsePdfDate(text: string): Date {
  const [
    ,
    year,
    month = '01',
    day = '01',
    hour = '00',
    minute = '00',
    second = '00',
    zone,
    zoneMinute = '00',
  ] = /(\d{4})(\d\d)?(\d\d)?(\d\d)?(\d\d)?(\d\d)?(?:([+-]\d\d)'?(\d\d)?)?/.exec(text) ?? [];
  if (!year) return new Date(Number.NaN);
  return new Date(
    `${year}-${month}-${day}T${hour}:${minute}:${second}${zone ? `${zone}:${zoneMinute}` : 'Z'}`,
  );
}
