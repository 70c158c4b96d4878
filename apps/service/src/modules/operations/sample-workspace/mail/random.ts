import { createHash } from 'node:crypto';

/** A random number generator that depends only on its seed. */
export class Random {
  readonly #seed: string;
  #draws = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** Up to 64 hexadecimal digits. */
  hex(length: number): string {
    this.#draws += 1;
    const digest = createHash('sha256').update(`${this.#seed}/${this.#draws}`).digest('hex');
    return digest.slice(0, length);
  }

  /** A random integer, with both ends included. */
  integer(min: number, max: number): number {
    return min + (Number.parseInt(this.hex(12), 16) % (max - min + 1));
  }

  chance(percent: number): boolean {
    return this.integer(1, 100) <= percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.integer(0, items.length - 1)];
    if (item === undefined) throw new RangeError('There is nothing to pick from');
    return item;
  }

  /** Up to `count` different items. */
  sample<Item>(items: readonly Item[], count: number): Item[] {
    return items
      .map((item) => ({ item, rank: this.integer(0, 2 ** 32) }))
      .sort((a, b) => a.rank - b.rank)
      .slice(0, count)
      .map(({ item }) => item);
  }
}
