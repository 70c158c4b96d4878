import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answersTo, type RunningDaemon, startDaemon } from './daemon.ts';
import { findFreePort } from './ports.ts';
import { provideDebianPackage } from './unpacked-packages.ts';

const program = '/usr/bin/redis-server';

/** An empty Redis on loopback that saves nothing. Rspamd keeps its Bayes counts in one. */
export async function startRedis(): Promise<(RunningDaemon & { port: number }) | null> {
  const root = provideDebianPackage('redis-server');
  if (!root) return null;
  const port = await findFreePort();
  const daemon = await startDaemon({
    program: join(root, program),
    args: ['--bind', '127.0.0.1', '--port', String(port), '--save', ''],
    folder: mkdtempSync(join(tmpdir(), 'mailwarden-redis-')),
    probe: () => answersTo(port, 'PING\r\n'),
  });
  return { ...daemon, port };
}
