import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { run, serve } from '../support/command.ts';
import { checkout, outsideNpm } from './image.ts';
import { accountIn, expectMainJob } from './main-job.ts';

/** What is committed, as anyone who clones the repository gets it. */
const gitUrl = `git+${pathToFileURL(checkout).href.replace(/\/$/, '')}#${execFileSync('git', ['rev-parse', 'HEAD'], { cwd: checkout, encoding: 'utf8' }).trim()}`;

let cwd: string;
const npm = (args, folder = cwd) =>
  execFileSync('npm', [...args, '--no-audit', '--no-fund'], {
    cwd: folder,
    env: outsideNpm(),
    encoding: 'utf8',
    stdio: 'pipe',
  });

function pack() {
  npm(['pack', '--pack-destination', cwd], checkout);
  return join(
    cwd,
    readdirSync(cwd).find((name) => name.endsWith('.tgz')),
  );
}

/** The ways to install the package. Each returns the path of the installed command. */
const ways = {
  install(source) {
    npm(['install', source]);
    return join(cwd, 'node_modules/.bin/mailwarden');
  },
  'install --global'(source) {
    mkdirSync(join(cwd, 'global'));
    npm(['install', '--global', '--install-links', '--prefix', join(cwd, 'global'), source]);
    return join(cwd, 'global/bin/mailwarden');
  },
};

test.beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), 'mailwarden-package-'));
  writeFileSync(join(cwd, 'package.json'), '{}');
});
test.afterEach(() => rmSync(cwd, { recursive: true }));

for (const [name, provide] of Object.entries({ 'a tarball': pack, 'a git URL': () => gitUrl })) {
  for (const [way, install] of Object.entries(ways)) {
    test(`after npm ${way} of ${name}, start does the main job`, async ({ request }) => {
      const program = { command: [install(provide())], cwd };
      const server = await serve(['start'], {}, program);
      await expectMainJob(request, server.url, accountIn(server.output.stdout)).finally(() =>
        server.stop(),
      );
      expect(await run(['backup', 'site.backup'], {}, program)).toMatchObject({ code: 0 });
    });
  }
}

test('npx runs the command from a git URL', () => {
  const args = ['--yes', gitUrl, '--help'];
  expect(execFileSync('npx', args, { cwd, env: outsideNpm(), encoding: 'utf8' })).toContain(
    'Usage: mailwarden',
  );
});

test('after npm install of the packed contracts, their client calls a site', async ({
  request,
}) => {
  npm(['pack', '--workspace', '@mailwarden/contracts', '--pack-destination', cwd], checkout);
  npm(['install', `./${readdirSync(cwd).find((name) => name.endsWith('.tgz'))}`]);
  const server = await serve(['start', '--data', join(cwd, 'data')]);
  try {
    await expectMainJob(request, server.url, accountIn(server.output.stdout));
    const made = await request.post(`${server.url}/api/v1/credentials`, {
      data: { name: 'Collector' },
    });
    const { clientId, clientSecret } = await made.json();
    const program = `import { createClient } from '@mailwarden/contracts';
      const client = createClient(${JSON.stringify({ url: server.url, clientId, clientSecret })});
      console.log((await client.emails.list.query({})).items[0].subject);`;
    writeFileSync(join(cwd, 'main.mjs'), program);
    expect(execFileSync(process.execPath, ['main.mjs'], { cwd, encoding: 'utf8' })).toBe(
      'Verify\n',
    );
  } finally {
    await server.stop();
  }
});
