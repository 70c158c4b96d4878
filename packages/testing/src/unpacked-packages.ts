import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { cacheFolder, isRoot } from './programs.ts';

// Installing Rspamd or ClamAV would start them with their stock settings, which call out, and
// freshclam with them. Unpacking runs no script of theirs, and takes a few seconds.

const unpackedFolder = join(cacheFolder, 'debian');

/** With the file that shows each to be installed. */
const debianPackages = {
  'clamav-daemon': '/usr/sbin/clamd',
  'dovecot-imapd': '/usr/lib/dovecot/imap',
  nginx: '/usr/sbin/nginx',
  'redis-server': '/usr/bin/redis-server',
  rspamd: '/usr/bin/rspamd',
};
type DebianPackage = keyof typeof debianPackages;

function unpack(debianPackage: string, root: string): void {
  console.log(`Unpacking ${debianPackage} from apt…`);
  const scratch = `${root}.${process.pid}`;
  const archives = join(scratch, 'archives');
  mkdirSync(join(archives, 'partial'), { recursive: true });
  const options = ['-y', '-qq', '--download-only', '--no-install-recommends'];
  const place = ['-o', `Dir::Cache::archives=${archives}`, '-o', 'Debug::NoLocking=true'];
  const download = (): unknown =>
    execFileSync('apt-get', ['install', ...options, ...place, debianPackage], { stdio: 'pipe' });
  try {
    download();
  } catch {
    execFileSync('apt-get', ['update', '-qq']);
    download();
  }
  for (const file of readdirSync(archives).filter((name) => name.endsWith('.deb'))) {
    execFileSync('dpkg-deb', ['--extract', join(archives, file), join(scratch, 'root')]);
  }
  // Another test process may have been quicker.
  if (!existsSync(root)) renameSync(join(scratch, 'root'), root);
  rmSync(scratch, { recursive: true });
}

/**
 * The folder under which a Debian package's files lie: `/` if it is installed, else a private
 * one. Null, with a warning, where it cannot be had and the suites that need it are to be skipped.
 */
export function provideDebianPackage(debianPackage: DebianPackage): string | null {
  if (existsSync(debianPackages[debianPackage])) return '/';
  const root = join(unpackedFolder, debianPackage);
  const canUnpack = isRoot && existsSync('/etc/debian_version');
  if (canUnpack && !existsSync(root)) unpack(debianPackage, root);
  if (existsSync(root)) return root;

  const problem = `${debianPackage} is not installed`;
  if (process.env.CI === 'true') throw new Error(`${problem}. CI may not skip its tests.`);
  console.warn(`SKIPPING what needs it: ${problem}.`);
  return null;
}

export function provideDebianPackages(): void {
  for (const name of Object.keys(debianPackages)) provideDebianPackage(name as DebianPackage);
}

/** Where an unpacked program finds the libraries that came with it. */
export function libraryPathFor(program: string): string {
  const libraries = join(program, '..', '..', 'lib');
  if (!program.startsWith(unpackedFolder) || !existsSync(libraries))
    return process.env.LD_LIBRARY_PATH ?? '';
  return readdirSync(libraries)
    .map((folder) => join(libraries, folder))
    .join(delimiter);
}
