import { signInToApi } from '../../e2e/support/api.ts';
import type { Server } from '../../e2e/support/command.ts';
import { percentile } from '../percentile.ts';
import { residentMiB } from '../resident-memory.ts';

export type Get = (path: string) => Promise<Response>;

export async function signIn({ url }: Server): Promise<Get> {
  const { cookie } = await signInToApi(url);
  return async (path) => {
    const response = await fetch(url + path, { headers: { cookie } });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response;
  };
}

export interface Sampling {
  runs: number;
  percentile: number;
}

/** Times sequential calls in milliseconds, after a warm-up of a tenth as many. */
export async function measureCall(
  get: Get,
  procedure: string,
  input: object,
  { runs, percentile: rank }: Sampling,
): Promise<number> {
  const json = JSON.stringify({ period: '90d', ...input });
  const times: number[] = [];
  for (let run = -Math.ceil(runs / 10); run < runs; run++) {
    const start = performance.now();
    await (await get(`/trpc/${procedure}?input=${encodeURIComponent(json)}`)).json();
    if (run >= 0) times.push(performance.now() - start);
  }
  return percentile(times, rank);
}

/** Reads an export of the whole log, and watches the one process that is gateway and service. */
export async function measureExport(server: Server, get: Get, format: string): Promise<object> {
  const samples = [residentMiB(server)];
  const sampler = setInterval(() => samples.push(residentMiB(server)), 200);
  const start = performance.now();
  let [lines, bytes] = [0, 0];
  const { body } = await get(`/api/v1/emails/export?period=90d&format=${format}`);
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
  }
  clearInterval(sampler);
  const memory = await Promise.all(samples);
  const seconds = Math.round((performance.now() - start) / 1000);
  return {
    format,
    lines,
    fileMB: Math.round(bytes / 1e6),
    seconds,
    startMiB: memory[0],
    peakMiB: Math.max(...memory),
  };
}
