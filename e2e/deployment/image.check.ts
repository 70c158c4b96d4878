import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  hasDockerEngine,
  postgres,
  startComposeProject,
  startRealServer,
} from '@mailwarden/testing';
import { expect, test } from '@playwright/test';
import { composeOnHost, type HostCompose } from './compose.ts';
import { buildImage, checkout } from './image.ts';
import { accountIn, expectMainJob } from './main-job.ts';

test('Compose accepts the file with no .env, and gives the gateway no secret', () => {
  const [program, ...first] =
    [['docker', 'compose'], ['docker-compose']].find(
      ([file, ...args]) => spawnSync(file, [...args, 'version']).status === 0,
    ) ?? [];
  test.skip(!program, 'Compose is not installed');
  function configure(settings) {
    const args = [...first, '--env-file', '/dev/null', 'config', '--format', 'json'];
    const env = { PATH: process.env.PATH, HOME: process.env.HOME, ...settings };
    return JSON.parse(execFileSync(program, args, { cwd: checkout, env, encoding: 'utf8' }))
      .services;
  }
  expect(Object.keys(configure({}))).toEqual(['create-secrets', 'gateway', 'postgres', 'service']);

  const settings = { MAILWARDEN_SECRET: 'only for these tests', X_URL: 'https://x.example' };
  const { gateway, service, clamav, rspamd } = configure({
    ...settings,
    COMPOSE_PROFILES: 'clamav,rspamd',
  });
  expect([clamav.image, rspamd.image]).toEqual([expect.any(String), expect.any(String)]);
  expect(service.environment.MAILWARDEN_SECRET).toBe(settings.MAILWARDEN_SECRET);
  expect(gateway.environment.X_URL).toBe(settings.X_URL);
  expect(JSON.stringify(gateway)).not.toContain(settings.MAILWARDEN_SECRET);
});

test('every step of the image runs on the host, and its containers do the main job', async ({
  request,
}) => {
  const server = await startRealServer(postgres);
  test.skip(!server, 'PostgreSQL is not installed');
  const folder = mkdtempSync(join(tmpdir(), 'mailwarden-image-'));
  chmodSync(folder, 0o755);
  let compose: HostCompose | undefined;
  try {
    const image = buildImage(folder, true);
    for (const stage of ['build', 'runtime-dependencies'])
      rmSync(join(folder, stage), { recursive: true });
    expect(existsSync(join(image.root, 'app/node_modules/vitest'))).toBe(false);

    compose = composeOnHost(image, {});
    expect(await compose.run('create-secrets')).toMatchObject({ code: 0 });
    await compose.createDatabase(server.url);
    const service = await compose.start('service');
    const { url } = await compose.start('gateway');
    await expectMainJob(request, url, accountIn(service.output.stdout));

    expect(await compose.run('service', ['backup', '/data/site.backup'])).toMatchObject({
      code: 0,
    });
    await service.stop('SIGTERM');
    expect(
      await compose.run('service', ['restore', '/data/site.backup', '--replace']),
    ).toMatchObject({ code: 0 });
  } finally {
    await compose?.stop();
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});

test('under a Docker engine, `up` with two services does the main job', async ({ request }) => {
  test.skip(!hasDockerEngine(), 'No Docker engine answers');
  const account = { email: 'admin@company.example', password: 'only for these tests' };
  const project = await startComposeProject(checkout, {
    MAILWARDEN_ADMIN_EMAIL: account.email,
    MAILWARDEN_ADMIN_PASSWORD: account.password,
  });
  await expectMainJob(request, project.url, account).finally(project.stop);
});
