import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'tsdown';
import type { Plugin } from 'vitest/config';
import release from '../apps/cli/tsdown.config.ts';

const cli = fileURLToPath(new URL('../apps/cli', import.meta.url));
/** Under `node_modules`, so that what the bundle leaves outside is found. */
const cache = fileURLToPath(new URL('../node_modules/.cache', import.meta.url));
const workerPath = /`\.\/(\w+\.worker)\$\{extname\(import\.meta\.url\)\}`/;

async function buildWorkers(): Promise<string> {
  mkdirSync(cache, { recursive: true });
  const outDir = mkdtempSync(join(cache, 'workers-'));
  process.once('exit', () => rmSync(outDir, { recursive: true, force: true }));
  const entry = Object.fromEntries(
    Object.entries(release.entry).filter(([name]) => name.endsWith('.worker')),
  );
  const place = { cwd: cli, outDir, fixedExtension: true };
  await build({ ...release, ...place, entry, copy: [], config: false });
  return outDir;
}

/**
 * Makes the sources start worker threads that are bundled as the release's are, once in a run.
 * A thread then loads in a fifth of the time, and the tests start about a hundred.
 */
export function builtWorkers(): Plugin {
  let folder: Promise<string> | undefined;
  return {
    name: 'built-workers',
    enforce: 'pre',
    async transform(source) {
      const [path, name] = workerPath.exec(source) ?? [];
      if (!path) return null;
      folder ??= buildWorkers();
      const { href } = pathToFileURL(join(await folder, `${name}.mjs`));
      return { code: source.replace(path, () => JSON.stringify(href)), map: null };
    },
  };
}
