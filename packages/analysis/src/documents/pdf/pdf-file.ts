import { ObstacleError } from '../../files/obstacle-error.ts';
import { spendBytes } from '../../files/spend.ts';
import type { Findings } from '../findings.ts';
import { limits } from '../limits.ts';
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
  /** All trailers merged, with later entries replacing earlier ones. */
  readonly trailer = new Dictionary();
  /**
   * The file could not be decrypted. Its strings and streams are ciphertext, but its names are
   * readable.
   */
  isLocked = false;
  /** The streams that have been decoded, and so taken from the allowance. */
  readonly decoded = new Set<Dictionary>();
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

  /** The bytes of a string or a stream. Null for anything else, and for what cannot be read. */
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

  /** Decrypts a stream and undoes these of its filters, within the allowance. */
  applyFilters(head: Dictionary, filters: Value[]): Buffer {
    const { left } = this.#findings;
    const stored = head.stream ?? Buffer.alloc(0);
    spendBytes(left, stored.length);
    const plain = this.#decryptStream.get(head)?.(stored) ?? stored;
    return filters.reduce<Buffer>((data, name) => applyFilter(name, data, left), plain);
  }

  #decode(head: Dictionary): Buffer | null {
    if (!head.stream) return null;
    if (
      this.list(head, 'DecodeParms').some((options) => Number(this.get(options, 'Predictor')) > 1)
    ) {
      throw new ObstacleError('unsupported');
    }
    const data = this.applyFilters(head, this.list(head, 'Filter'));
    this.decoded.add(head);
    return data;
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

  /**
   * Decrypts an object. Streams are decrypted on demand: most are pages and images, which an
   * inspection skips.
   */
  #decrypt({ number, generation, value }: PdfObject, decrypt: Decrypt): Value {
    if (number === null) return value;
    const change = (data: Buffer): Buffer => decrypt(data, number, generation);
    // A cross-reference stream is never encrypted.
    if (value instanceof Dictionary && value.stream && value.get('Type') !== 'XRef')
      this.#decryptStream.set(value, change);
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
      if (this.values.length >= limits.pdfObjects) throw new ObstacleError('tooManyParts');
      const [number, start] = [Number(index.value()), first + Number(index.value())];
      const parser = new Parser(text, start);
      this.#keep(number, parser.value());
      // Charge each entry to the allowance, since every entry could point at one huge object.
      spendBytes(this.#findings.left, parser.at - start);
    }
  }
}
