import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { answersTo, startDaemon } from './daemon.ts';
import { findFreePort } from './ports.ts';
import type { RealServer } from './real-server.ts';
import { provideDebianPackage } from './unpacked-packages.ts';

/** The one thing that this clamd knows. It is harmless, and no other scanner minds it. */
export const testVirus = { name: 'Mailwarden.Test', content: 'Mailwarden test signature, inert' };

const program = '/usr/sbin/clamd';

/** A real clamd on loopback, with a limit of 1 MB. It has no part that calls out. */
export async function startClamd(): Promise<RealServer | null> {
  const root = provideDebianPackage('clamav-daemon');
  if (!root) return null;
  const folder = mkdtempSync(join(tmpdir(), 'mailwarden-clamd-'));
  const port = await findFreePort();
  const signature = Buffer.from(testVirus.content).toString('hex');
  writeFileSync(join(folder, 'test.ndb'), `${testVirus.name}:0:*:${signature}\n`);
  const settings = [
    'Foreground yes',
    `DatabaseDirectory ${folder}`,
    `TemporaryDirectory ${folder}`,
    'TCPAddr 127.0.0.1',
    `TCPSocket ${port}`,
    'StreamMaxLength 1M',
    'MaxRecursion 4',
    'AlertExceedsMax yes',
  ];
  writeFileSync(join(folder, 'clamd.conf'), `${settings.join('\n')}\n`);

  const { stop } = await startDaemon({
    program: join(root, program),
    args: ['--config-file', join(folder, 'clamd.conf')],
    folder,
    probe: () => answersTo(port, 'zPING\0'),
  });
  return { url: `tcp://127.0.0.1:${port}`, stop };
}
