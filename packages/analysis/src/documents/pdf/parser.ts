import { ObstacleError } from '../../files/obstacle-error.ts';
import { Dictionary, Reference, type Value } from './values.ts';

const maxDepth = 100;
const space = /[\0\t\n\f\r ]+|%[^\r\n]*/y;
const word = /[^\0\t\n\f\r ()<>[\]{}/%]*/y;
const reference = /\d{1,10}\s{1,20}\d{1,5}\s{1,20}R\b/y;
const hexString = /[^>]*/y;
const escapes: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };
const keywords = new Map([
  ['true', true],
  ['false', false],
]);

export function decodeHex(digits: string): Buffer {
  const plain = digits.replace(/[^\da-f]/gi, '');
  return Buffer.from(plain.length % 2 ? `${plain}0` : plain, 'hex');
}

function unescapeString(text: string): string {
  return text.replace(/\\(?:([0-7]{1,3})|\r\n?|\n|(.))/gs, (_, octal?: string, other?: string) => {
    if (octal) return String.fromCharCode(Number.parseInt(octal, 8) & 0xff);
    return other ? (escapes[other] ?? other) : '';
  });
}

/** Reads PDF values from text that holds one character for each byte. It only ever moves forward. */
export class Parser {
  readonly #text: string;
  at: number;

  constructor(text: string, at = 0) {
    this.#text = text;
    this.at = at;
  }

  /** Moves past `token` if that comes next. */
  accept(token: string): boolean {
    while (this.#match(space));
    const isNext = this.#text.startsWith(token, this.at);
    if (isNext) this.at += token.length;
    return isNext;
  }

  value(depth = 0): Value {
    if (depth > maxDepth) throw new ObstacleError('tooDeep');
    if (this.accept('<<')) return this.#dictionary(depth);
    if (this.accept('[')) return this.#listUntil(']', depth);
    if (this.accept('(')) return this.#literalString();
    if (this.accept('<')) return this.#hexString();
    if (this.accept('/')) return this.#name();

    const target = this.#match(reference);
    if (target) return new Reference(Number.parseInt(target, 10));
    const token = this.#match(word);
    if (!token) throw new Error('A value is missing');
    return keywords.get(token) ?? (Number.isNaN(Number(token)) ? null : Number(token));
  }

  #match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const [found = ''] = pattern.exec(this.#text) ?? [];
    this.at += found.length;
    return found;
  }

  #listUntil(end: string, depth: number): Value[] {
    const values: Value[] = [];
    while (!this.accept(end)) {
      // An object that is never closed must not swallow those after it.
      if (this.accept('endobj')) throw new Error('A list is not closed');
      values.push(this.value(depth + 1));
    }
    return values;
  }

  #dictionary(depth: number): Dictionary {
    const values = this.#listUntil('>>', depth);
    const dictionary = new Dictionary();
    for (let index = 0; index < values.length; index++) {
      const key = values[index];
      // Readers skip whatever stands where a key should.
      if (typeof key === 'string') dictionary.set(key, values[++index] ?? null);
    }
    return dictionary;
  }

  /** `/J#53` is `/JS`. */
  #name(): string {
    return this.#match(word).replace(/#([\da-f]{2})/gi, (_, hex) =>
      decodeHex(hex).toString('latin1'),
    );
  }

  #hexString(): Buffer {
    const digits = this.#match(hexString);
    this.at += 1;
    return decodeHex(digits);
  }

  #literalString(): Buffer {
    const start = this.at;
    for (let open = 1; open > 0; this.at++) {
      const character = this.#text[this.at];
      if (character === undefined) throw new Error('A string is not closed');
      if (character === '\\') this.at++;
      open += Number(character === '(') - Number(character === ')');
    }
    return Buffer.from(unescapeString(this.#text.slice(start, this.at - 1)), 'latin1');
  }
}
