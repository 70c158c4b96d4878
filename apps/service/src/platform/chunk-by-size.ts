/** In order, `size` items at a time. The last may be shorter, and none is empty. */
export function chunk<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** In order, as many at a time as fit in `most`. An item that is larger by itself comes alone. */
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
