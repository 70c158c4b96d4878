import type { Findings } from '../findings.ts';
import { LimitReached, limits, spend } from '../limits.ts';
import { type Decrypt, openWithoutPassword } from './encryption.ts';
import { applyFilter } from './filters.ts';
import { Parser } from './parser.ts';
import { type PdfObject, scanObjects } from './scan.ts';
import { Dictionary, decodePdfText, Reference, type Value } from './values.ts';

function mapStrings(value: Value, change: (bytes: Buffer) => Buffer): Value {
  if (Buffer.isBuffer(value)) return change(value);
  if (Array.isArray(value)) return value.map((member) => mapStrings(member, change));
  if (value instanceof Dictionary) {
    for (const [key, member] of value) value.set(key, mapStrings(member, change));
  }
  return value;
}

/** The objects of a PDF, decrypted and unpacked. Those that a later revision replaced are kept. */
export class PdfFile {
  readonly values: Value[] = [];
  /** The last word of all its trailers. */
  readonly trailer = new Dictionary();
  /** Its strings and streams are ciphertext. Names still tell what it holds. */
  isLocked = false;
  readonly #byNumber = new Map<number, Value>();
  readonly #decryptStream = new Map<Dictionary, (data: Buffer) => Buffer>();
  readonly #findings: Findings;

  constructor(file: Buffer, findings: Findings) {
    this.#findings = findings;
    const objects = scanObjects(file, findings);
    this.#index(objects);
    const decrypt = this.#unlock();
    for (const object of objects) {
      const value = decrypt ? this.#decrypt(object, decrypt) : object.value;
      this.#keep(object.number, value);
      // Readers do not insist on its type, so an object stream is known by its fields.
      const isPacked =
        value instanceof Dictionary && value.stream && value.has('First') && value.has('N');
      if (isPacked && !this.isLocked) findings.attempt(() => this.#unpack(value));
    }
  }

  /** Follows references. */
  resolve(value: Value | undefined): Value {
    let found = value ?? null;
    for (let hop = 0; found instanceof Reference && hop < 32; hop++) {
      found = this.#byNumber.get(found.number) ?? null;
    }
    return found;
  }

  get(from: Value, key: string): Value {
    return from instanceof Dictionary ? this.resolve(from.get(key)) : null;
  }

  list(from: Value, key: string): Value[] {
    const value = this.get(from, key) ?? [];
    return Array.isArray(value) ? value.map((member) => this.resolve(member)) : [value];
  }

  /** Of a string or a stream. Null for anything else, and for what cannot be read. */
  bytes(value: Value): Buffer | null {
    if (this.isLocked) return null;
    if (Buffer.isBuffer(value)) return value;
    return value instanceof Dictionary
      ? (this.#findings.attempt(() => this.#decode(value)) ?? null)
      : null;
  }

  text(from: Value, key: string): string {
    const bytes = this.bytes(this.get(from, key));
    return bytes ? decodePdfText(bytes) : '';
  }

  #decode(head: Dictionary): Buffer | null {
    if (!head.stream) return null;
    const { left } = this.#findings;
    if (
      this.list(head, 'DecodeParms').some((options) => Number(this.get(options, 'Predictor')) > 1)
    ) {
      throw new Error('Predictors are not read');
    }
    spend(left, head.stream.length);
    const plain = this.#decryptStream.get(head)?.(head.stream) ?? head.stream;
    return this.list(head, 'Filter').reduce<Buffer>(
      (data, name) => applyFilter(name, data, left),
      plain,
    );
  }

  #index(objects: PdfObject[]): void {
    for (const { number, value } of objects) {
      if (number !== null) this.#byNumber.set(number, value);
      const isTrailer = value instanceof Dictionary && (value.has('Root') || value.has('Encrypt'));
      for (const [key, member] of isTrailer ? value : []) this.trailer.set(key, member);
    }
  }

  #unlock(): Decrypt | null {
    if (!this.trailer.get('Encrypt')) return null;
    this.#findings.encrypted = true;
    const settings = this.get(this.trailer, 'Encrypt');
    const [fileId] = this.list(this.trailer, 'ID');
    const decrypt =
      settings instanceof Dictionary &&
      this.#findings.attempt(() => openWithoutPassword(settings, fileId));
    this.isLocked = !decrypt;
    if (!decrypt) this.#findings.needsPassword();
    return decrypt || null;
  }

  /** Streams wait until they are asked for: most are pages and images, which never are. */
  #decrypt({ number, generation, value }: PdfObject, decrypt: Decrypt): Value {
    if (number === null) return value;
    const change = (data: Buffer): Buffer => decrypt(data, number, generation);
    if (value instanceof Dictionary && value.stream) this.#decryptStream.set(value, change);
    return mapStrings(value, change);
  }

  #keep(number: number | null, value: Value): void {
    this.values.push(value);
    if (number !== null) this.#byNumber.set(number, value);
  }

  #unpack(head: Dictionary): void {
    const text = this.#decode(head)?.toString('latin1') ?? '';
    const first = Number(this.get(head, 'First'));
    const index = new Parser(text);
    for (let count = Number(this.get(head, 'N')); count > 0; count--) {
      if (this.values.length >= limits.pdfObjects) throw new LimitReached();
      const [number, start] = [Number(index.value()), first + Number(index.value())];
      const parser = new Parser(text, start);
      this.#keep(number, parser.value());
      // Every entry could point at one huge object.
      spend(this.#findings.left, parser.at - start);
    }
  }
}
