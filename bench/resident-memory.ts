import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Server } from '../e2e/support/command.ts';

export async function residentMiB({ pid }: Server): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Math.round(Number(stdout) / 1024);
}
