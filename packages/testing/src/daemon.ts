import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { libraryPathFor } from './unpacked-packages.ts';

interface Daemon {
  program: string;
  args: string[];
  /** Its private folder, which goes when it stops. */
  folder: string;
  /** Rejects until the daemon serves. */
  probe(): Promise<unknown>;
}

export interface RunningDaemon {
  pid: number;
  /** Its connections stay open, and get no answer, for as long as `meanwhile` takes. */
  stall(meanwhile: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

const retryMs = 50;

/** Resolves when the port on loopback says anything in reply. */
export function answersTo(port: number, greeting: string): Promise<unknown> {
  const socket = connect(port, '127.0.0.1');
  socket.write(greeting);
  return once(socket, 'data').finally(() => socket.destroy());
}

/** Runs a program in the foreground, and waits until it answers. */
export async function startDaemon({
  program,
  args,
  folder,
  probe,
}: Daemon): Promise<RunningDaemon> {
  const env = { ...process.env, LD_LIBRARY_PATH: libraryPathFor(program) };
  // A group of its own, so that its workers can be stopped with it.
  const child = spawn(program, args, { env, cwd: folder, detached: true });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const closed = once(child, 'close');
  await once(child, 'spawn');
  const pid = Number(child.pid);
  const kill = (): void => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-pid, 'SIGKILL');
  };
  process.once('exit', kill);

  const answers = (): Promise<boolean> =>
    probe().then(
      () => true,
      () => false,
    );
  while (!(await answers())) {
    if (child.exitCode !== null || child.signalCode !== null)
      throw new Error(`${program} ended:\n${output}`);
    await sleep(retryMs);
  }
  return {
    pid,
    async stall(meanwhile) {
      process.kill(-pid, 'SIGSTOP');
      await meanwhile().finally(() => process.kill(-pid, 'SIGCONT'));
    },
    async stop() {
      kill();
      process.off('exit', kill);
      await closed;
      rmSync(folder, { recursive: true });
    },
  };
}
