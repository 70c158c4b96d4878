/** Splits items, in order, into chunks whose size is at most `most`. A larger item goes alone. */
export function chunkBySize<Item>(
  items: readonly Item[],
  sizeOf: (item: Item) => number,
  most: number,
): Item[][] {
  const chunks: Item[][] = [];
  let total = Number.POSITIVE_INFINITY;
  for (const item of items) {
    if (total + sizeOf(item) > most) {
      chunks.push([]);
      total = 0;
    }
    chunks.at(-1)?.push(item);
    total += sizeOf(item);
  }
  return chunks;
}
