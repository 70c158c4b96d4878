import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPostgresDatabase } from '@mailwarden/testing';
import { type Environment, type Server, serve } from './command.ts';

export const admin = { email: 'admin@company.example', password: 'only for these tests' };

export const adminEnvironment = {
  MAILWARDEN_ADMIN_EMAIL: admin.email,
  MAILWARDEN_ADMIN_PASSWORD: admin.password,
};

/** The running site that all tests share, for those that need no setting and no data of their own. */
export const sharedSiteUrl = (): string => process.env.MAILWARDEN_SHARED_SITE ?? '';

/** An installation of one test's own: the first account, in an empty workspace. */
export interface Site {
  dataFolder: string;
  /** The variables that point a server at the site's database. */
  environment: Environment;
  /** Runs `mailwarden start` on the site's data. It is stopped after the test. */
  start(...args: string[]): Promise<Server>;
  remove(): Promise<void>;
}

/** On PostgreSQL where there is one, since the embedded database takes seconds to open. */
async function copyDatabase(dataFolder: string, isEmbedded: boolean): Promise<Environment> {
  const { MAILWARDEN_TEMPLATE: folder = '', MAILWARDEN_TEMPLATE_URL: url } = process.env;
  if (isEmbedded || !url) {
    await cp(folder, dataFolder, { recursive: true });
    return {};
  }
  const copy = await createPostgresDatabase(
    new URL('postgres', url).href,
    new URL(url).pathname.slice(1),
  );
  return { DATABASE_URL: copy, MAILWARDEN_SECRET: 'only for these tests' };
}

export async function createSite(isEmbedded = false): Promise<Site> {
  const dataFolder = await mkdtemp(join(tmpdir(), 'mailwarden-site-'));
  const environment = await copyDatabase(dataFolder, isEmbedded);
  const servers: Server[] = [];
  return {
    dataFolder,
    environment,
    async start(...args) {
      const server = await serve(['start', '--data', dataFolder, ...args], environment);
      servers.push(server);
      return server;
    },
    async remove() {
      await Promise.all(servers.map((server) => server.stop('SIGKILL')));
      await rm(dataFolder, { recursive: true });
    },
  };
}
