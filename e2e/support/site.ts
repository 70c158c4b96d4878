import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Server, serve } from './command.ts';

export const admin = { email: 'admin@company.example', password: 'only for these tests' };

export const adminEnvironment = {
  MAILWARDEN_ADMIN_EMAIL: admin.email,
  MAILWARDEN_ADMIN_PASSWORD: admin.password,
};

/** An installation of one test's own: the first account, in an empty workspace. */
export interface Site {
  dataFolder: string;
  /** Runs `mailwarden start` on the site's data. It is stopped after the test. */
  start(...args: string[]): Promise<Server>;
  remove(): Promise<void>;
}

export async function createSite(): Promise<Site> {
  const dataFolder = await mkdtemp(join(tmpdir(), 'mailwarden-site-'));
  await cp(process.env.MAILWARDEN_TEMPLATE ?? '', dataFolder, { recursive: true });
  const servers: Server[] = [];
  return {
    dataFolder,
    async start(...args) {
      const server = await serve(['start', '--data', dataFolder, ...args]);
      servers.push(server);
      return server;
    },
    async remove() {
      await Promise.all(servers.map((server) => server.stop('SIGKILL')));
      await rm(dataFolder, { recursive: true });
    },
  };
}
