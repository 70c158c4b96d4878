/** Gmail refuses a user who has many calls under way. */
const width = 8;

/**
 * The results that are not null, in order. After a failure it starts nothing more, and throws only
 * once what is under way has ended, so that nothing changes behind the caller's back.
 */
export async function fewAtOnce<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result | null>,
): Promise<Result[]> {
  const results: (Result | null)[] = [];
  const failures: unknown[] = [];
  const queue = items.entries();

  async function takeTurns(): Promise<void> {
    for (const [index, item] of queue) {
      if (failures.length > 0) return;
      results[index] = await work(item);
    }
  }

  const workers = Array.from({ length: width }, takeTurns);
  await Promise.all(workers.map((worker) => worker.catch((error) => failures.push(error))));
  if (failures.length > 0) throw failures[0];
  return results.filter((result) => result !== null);
}
