import type { Entry } from './entry.ts';
import { type KeySpan, spanOf } from './span.ts';

/** Entries of which no two overlap, in the order of their spans. */
export class EntryIndex<Item extends Entry> {
  readonly #slots: (KeySpan & { item: Item })[];

  constructor(items: readonly Item[] = []) {
    this.#slots = items
      .map((item) => ({ ...spanOf(item), item }))
      .sort((a, b) => (a.first < b.first ? -1 : 1));
  }

  add(item: Item, span = spanOf(item)): void {
    this.#slots.splice(this.#countUpTo(span.first), 0, { ...span, item });
  }

  /** If any entry overlaps the span, the last one to begin before the span ends does. */
  find({ first, last }: KeySpan): Item | undefined {
    const slot = this.#slots[this.#countUpTo(last) - 1];
    return slot && slot.last >= first ? slot.item : undefined;
  }

  #countUpTo(key: string): number {
    let [low, high] = [0, this.#slots.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#slots[middle]?.first ?? key) <= key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
