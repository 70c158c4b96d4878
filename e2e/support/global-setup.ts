import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  cheapHashOf,
  createPostgresDatabase,
  findFreePort,
  postgres,
  provideChromium,
  runOnPostgres,
  shortLivedFlags,
  startRealServer,
} from '@mailwarden/testing';
import { type Environment, serve } from './command.ts';
import { admin, adminEnvironment, createSite } from './site.ts';

async function install(dataFolder: string, environment: Environment = {}): Promise<void> {
  await (
    await serve(['start', '--data', dataFolder], { ...adminEnvironment, ...environment })
  ).stop();
}

/** Creating a database takes seconds, so it is done once on each engine and each test gets a copy. */
export default async function setUp(): Promise<() => Promise<void>> {
  process.env.CHROMIUM_PATH = provideChromium() ?? '';
  process.env.MAILWARDEN_NODE_FLAGS = shortLivedFlags.join(' ');
  const template = await mkdtemp(join(tmpdir(), 'mailwarden-template-'));
  const server = await startRealServer(postgres);
  const url = server ? await createPostgresDatabase(server.url) : '';
  await Promise.all([install(template), url && install(template, { DATABASE_URL: url })]);
  // Most tests sign in, so use a cheap password hash. Tests on the embedded database keep the real
  // cost.
  if (url)
    await runOnPostgres(url, 'update users set password_hash = $1', [cheapHashOf(admin.password)]);
  Object.assign(process.env, { MAILWARDEN_TEMPLATE: template, MAILWARDEN_TEMPLATE_URL: url });

  const sharedSite = await createSite();
  const port = String(await findFreePort());
  // Rewritten links point at this URL.
  sharedSite.environment.PUBLIC_URL = `http://127.0.0.1:${port}`;
  process.env.MAILWARDEN_SHARED_SITE = (await sharedSite.start('--port', port)).url;

  return async () => {
    await sharedSite.remove();
    await server?.stop();
    await rm(template, { recursive: true });
  };
}
