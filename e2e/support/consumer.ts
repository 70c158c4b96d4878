import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import type { Environment } from './command.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** An integrator's project, outside the workspace, with the packed contracts installed. */
export interface Consumer {
  /** Compiles the files with a strict `tsc`. */
  compile(files: Record<string, string>): Promise<void>;
  /** Returns what the command printed. */
  run(command: string, args: string[], environment?: Environment): Promise<string>;
  remove(): Promise<void>;
}

async function runIn(
  cwd: string,
  command: string,
  args: string[],
  environment = {},
): Promise<string> {
  const { PATH, HOME } = process.env;
  const env = {
    PATH,
    HOME,
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
    ...environment,
  };
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** Packs a copy, since packing rewrites a `package.json` that other tests are reading. */
async function pack(folder: string): Promise<string> {
  const copy = join(folder, 'checkout');
  for (const path of [
    'tsconfig.base.json',
    'packages/contracts',
    'packages/domain',
    'packages/validation',
  ]) {
    await cp(join(root, path), join(copy, path), { recursive: true });
  }
  const contracts = join(copy, 'packages/contracts');
  await symlink(join(root, 'node_modules'), join(copy, 'node_modules'));
  await link(join(copy, 'packages/validation'), contracts, '@mailwarden/validation');
  for (const user of [contracts, join(copy, 'packages/validation')]) {
    await link(join(copy, 'packages/domain'), user, '@mailwarden/domain');
  }

  const manifest = await readFile(join(contracts, 'package.json'), 'utf8');
  const printed = await runIn(contracts, 'npm', ['pack']);
  expect(await readFile(join(contracts, 'package.json'), 'utf8')).toBe(manifest);
  return join(contracts, printed.trim().split('\n').at(-1) ?? '');
}

async function link(target: string, project: string, name: string): Promise<void> {
  const path = join(project, 'node_modules', name);
  await mkdir(dirname(path), { recursive: true });
  await symlink(target, path);
}

/** As `npm install` would, without a network: only what the package declares is linked in. */
async function install(tarball: string, project: string): Promise<void> {
  const installed = join(project, 'node_modules/@mailwarden/contracts');
  await mkdir(installed, { recursive: true });
  await runIn(installed, 'tar', ['-xzf', tarball, '--strip-components=1']);
  const { dependencies } = JSON.parse(await readFile(join(installed, 'package.json'), 'utf8'));
  for (const name of [...Object.keys(dependencies), '@types/node']) {
    expect(name, 'a dependency that is on no registry').not.toMatch(/^@mailwarden/);
    await link(join(root, 'node_modules', name), project, name);
  }
}

export async function createConsumer(): Promise<Consumer> {
  const folder = await mkdtemp(join(tmpdir(), 'mailwarden-consumer-'));
  const project = join(folder, 'project');
  await install(await pack(folder), project);
  const run: Consumer['run'] = (...call) => runIn(project, ...call);

  return {
    run,
    async compile(files) {
      for (const [name, code] of Object.entries(files)) await writeFile(join(project, name), code);
      const tsc = join(root, 'node_modules/typescript/bin/tsc');
      const options = ['--strict', '--module', 'nodenext', '--types', 'node', '--skipLibCheck'];
      await run(process.execPath, [tsc, ...options, ...Object.keys(files)]);
    },
    remove: () => rm(folder, { recursive: true }),
  };
}
