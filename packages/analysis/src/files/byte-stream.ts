import { asBuffer } from './bytes.ts';

/** A stream of chunks whose beginning can be looked at before it is read. */
export class ByteStream implements AsyncIterable<Buffer> {
  readonly #source: AsyncIterator<Uint8Array>;
  #ahead = Buffer.alloc(0);

  constructor(chunks: AsyncIterable<Uint8Array>) {
    this.#source = chunks[Symbol.asyncIterator]();
  }

  /** The next `length` bytes, or all that remain. They stay in the stream. */
  async peek(length: number): Promise<Buffer> {
    const parts = [this.#ahead];
    let size = this.#ahead.length;
    while (size < length) {
      const next = await this.#source.next();
      if (next.done) break;
      // Copied, because a source may reuse its buffer for the next chunk.
      parts.push(Buffer.from(next.value));
      size += next.value.length;
    }
    if (parts.length > 1) this.#ahead = Buffer.concat(parts);
    return this.#ahead.subarray(0, length);
  }

  /** Drops bytes that `peek` has returned. */
  skip(length: number): void {
    this.#ahead = this.#ahead.subarray(length);
  }

  /** Everything that remains, or null as soon as that is more than `limit` bytes. */
  async readAll(limit: number): Promise<Buffer | null> {
    const bytes = await this.peek(limit + 1);
    return bytes.length > limit ? null : bytes;
  }

  /** A chunk is valid only until the next one is asked for. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer> {
    const ahead = this.#ahead;
    this.#ahead = Buffer.alloc(0);
    yield ahead;
    for (let next = await this.#source.next(); !next.done; next = await this.#source.next()) {
      yield asBuffer(next.value);
    }
  }

  async close(): Promise<void> {
    await this.#source.return?.();
  }
}
