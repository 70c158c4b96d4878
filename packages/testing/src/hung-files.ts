import { spawn } from 'node:child_process';
import { once } from 'node:events';

export interface HungFiles {
  /** Resolves once an `open` of one of the files is blocked. */
  reached: Promise<unknown>;
  release(): Promise<void>;
}

/** Takes a write lease (F_SETLEASE, F_WRLCK) on each file, and keeps them until its input ends. */
const holder = `$SIG{IO} = sub { print 'reached' }; $| = 1;
  for (@ARGV) { open(my $file, '<', $_) or die $!; fcntl($file, 1024, 1) or die $!; push @held, $file }
  print 'held'; 1 until defined sysread(STDIN, $_, 1)`;

/**
 * Makes each `open` of these files block in the kernel, as on a hung mount, until they are released
 * or Linux breaks the lease after 45 seconds. The files can still be renamed.
 */
export async function hangFiles(paths: string[]): Promise<HungFiles> {
  const child = spawn('perl', ['-e', holder, ...paths], { stdio: ['pipe', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), closed]);
  if (child.exitCode !== null) throw new Error('The files could not be leased');
  return {
    reached: once(child.stdout, 'data'),
    async release() {
      child.stdin.end();
      await closed;
    },
  };
}
