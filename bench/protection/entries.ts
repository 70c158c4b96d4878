/** Entries that no mail matches: of ten, five addresses, three domains, an IP address and a range. */
function entryAt(index: number): string {
  const network = `${20 + (index >> 16)}.${(index >> 8) & 255}.${index & 255}`;
  if (index % 10 < 5) return `sender${index}@host${index % 977}.test`;
  if (index % 10 < 8) return `unwanted-${index}.test`;
  return index % 10 === 8 ? `${network}.7` : `${network}.0/24`;
}

export function entriesFrom(first: number, count: number): string[] {
  return Array.from({ length: count }, (_, index) => entryAt(first + index));
}

/** The median of several runs, in milliseconds. */
export async function timeOf(runs: number, work: (run: number) => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return Number(times.sort((a, b) => a - b)[runs >> 1]?.toFixed(1));
}
