import { Readable } from 'node:stream';

/** Keeps two cores busy, and the results in order. */
export function mapConcurrently<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  return Readable.from(items).map(work, { concurrency: 8 }).toArray();
}

/** Whether Rspamd flags a message at its stock thresholds, from "add header" up. */
export async function rspamdFlags(url: string, source: Uint8Array): Promise<boolean> {
  const response = await fetch(`${url}/checkv2`, { method: 'POST', body: source });
  const { action, error } = (await response.json()) as { action?: string; error?: string };
  if (!action) throw new Error(`Rspamd: ${error}`);
  return ['add header', 'rewrite subject', 'reject'].includes(action);
}

/** Trains Rspamd's Bayes filter, which declines messages that are too short or already learned. */
export async function teachRspamd(url: string, source: Buffer, isSpam: boolean): Promise<void> {
  const path = isSpam ? 'learnspam' : 'learnham';
  await (await fetch(`${url}/${path}`, { method: 'POST', body: source })).text();
}
