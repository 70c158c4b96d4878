// Installs what is missing and builds what has changed. It runs before anything is installed, so
// it is plain JavaScript and needs nothing but Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} path @returns {Record<string, { version?: string, optional?: boolean }>} */
function readPackages(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @returns {boolean} */
function isInstalled() {
  const installed = readPackages('node_modules/.package-lock.json');
  return Object.entries(readPackages('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || (path in installed && installed[path].version === version),
  );
}

/** @param {string} command @param {import('node:child_process').SpawnSyncOptions} options */
function run(command, options) {
  const { status, stdout, stderr } = spawnSync(command, { shell: true, ...options });
  if (status === 0) return;
  console.error(`${stdout ?? ''}${stderr ?? ''}\nFailed: ${command}`);
  process.exit(1);
}

// No dependency needs its install script, and some would compile or download things.
// A global install from git runs this too, and passes its `--global` on.
if (!isInstalled())
  run('npm ci --global=false --include=dev --ignore-scripts --loglevel=error', {
    stdio: 'inherit',
  });
run('node scripts/turbo.js run build', { stdio: 'pipe' });
