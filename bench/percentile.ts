/** A percentile of the samples, to one decimal. */
export function percentile(samples: number[], rank: number): number {
  const sample = samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * rank) / 100) - 1];
  return Math.round((sample ?? Number.NaN) * 10) / 10;
}
