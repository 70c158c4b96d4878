const maxEntries = 50_000;
const maxKeyLength = 320;

/** Memoises a pure function. Hosts and names recur from message to message. */
export function remembered<Result>(work: (key: string) => Result): (key: string) => Result {
  const results = new Map<string, Result>();
  return (key) => {
    if (key.length > maxKeyLength) return work(key);
    if (!results.has(key)) {
      if (results.size >= maxEntries) results.clear();
      // A copy: a slice of a message would keep the whole of it in memory.
      const own = structuredClone(key);
      results.set(own, work(own));
    }
    return results.get(key) as Result;
  };
}
