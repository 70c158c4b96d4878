import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Server } from '../../e2e/support/command.ts';
import { admin } from '../../e2e/support/site.ts';
import { percentile } from '../percentile.ts';

export type Get = (path: string) => Promise<Response>;

export async function signIn({ url }: Server): Promise<Get> {
  const { headers } = await fetch(`${url}/api/v1/session/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(admin),
  });
  const [cookie = ''] = headers.get('set-cookie')?.split(';') ?? [];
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

/** In milliseconds, after a tenth as many to warm up, of calls made one after another. */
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

async function residentMegabytes({ pid }: Server): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return (Number(stdout) * 1024) / 1e6;
}

/** Reads an export of the whole log, and watches the one process that is gateway and service. */
export async function measureExport(server: Server, get: Get, format: string): Promise<object> {
  const samples = [residentMegabytes(server)];
  const sampler = setInterval(() => samples.push(residentMegabytes(server)), 200);
  const start = performance.now();
  let [lines, bytes] = [0, 0];
  const { body } = await get(`/api/v1/emails/export?period=90d&format=${format}`);
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
  }
  clearInterval(sampler);
  const memory = (await Promise.all(samples)).map(Math.round);
  const seconds = Math.round((performance.now() - start) / 1000);
  return {
    format,
    lines,
    fileMB: Math.round(bytes / 1e6),
    seconds,
    startMB: memory[0],
    peakMB: Math.max(...memory),
  };
}
