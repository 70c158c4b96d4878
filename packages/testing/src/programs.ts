import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** For what is fetched on demand. */
export const cacheFolder = fileURLToPath(
  new URL('../../../node_modules/.cache/mailwarden', import.meta.url),
);

export const isRoot = process.getuid?.() === 0;

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Installs packages when running as root on Debian, and says whether it did. */
export function installWithApt(...packages: string[]): boolean {
  if (!isRoot || !existsSync('/etc/debian_version')) return false;
  console.log(`Installing ${packages.join(', ')} with apt…`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync(
    'apt-get',
    ['install', '-y', '-qq', '--no-install-recommends', ...packages],
    options,
  );
  return true;
}

export function hasDockerEngine(): boolean {
  return spawnSync('docker', ['info'], { stdio: 'ignore', timeout: 10_000 }).status === 0;
}
