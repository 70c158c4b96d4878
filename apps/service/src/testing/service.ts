import { randomUUID } from 'node:crypto';
import { type Role, sessionContract } from '@mailwarden/contracts';
import { listen } from '@mailwarden/server';
import { afterAll, beforeAll } from 'vitest';
import { composeService } from '../compose.ts';
import { insertUser } from '../features/session/account-store.ts';
import { hashPassword } from '../features/session/passwords.ts';
import { insertMembership, insertWorkspace } from '../features/workspaces/store.ts';
import { type DatabaseLocation, type Db, openDatabase } from '../platform/database/database.ts';
import { settingsSchema } from '../settings.ts';
import { type Client, createClient } from './client.ts';
import { logger } from './engines.ts';

export const password = 'only for these tests';
const passwordHash = await hashPassword(password);

/** A signed-in user in a workspace that no other test sees. */
export interface Tenant extends Client {
  email: string;
  userId: string;
  workspaceId: string;
  cookie: string;
}

export interface TestService {
  readonly db: Db;
  readonly url: string;
  /** Without a session, from the given address. */
  visitor(ip?: string): Client;
  tenant(options?: { role?: Role; domains?: string[] }): Promise<Tenant>;
  /** `whileStopped` has the database to itself. */
  restart(whileStopped?: (db: Db) => Promise<unknown>): Promise<void>;
}

interface Running {
  db: Db;
  url: string;
  stop(): Promise<void>;
}

async function start(
  location: DatabaseLocation,
  before?: (db: Db) => Promise<unknown>,
): Promise<Running> {
  const database = await openDatabase(location, logger);
  await before?.(database.db);
  const settings = settingsSchema.parse({});
  const app = await composeService({ database, settings, dataFolder: location.dataFolder, logger });
  const url = await listen(app, { host: '127.0.0.1', port: 0 });
  return { db: database.db, url, stop: () => app.close().then(database.close) };
}

/** The whole service, running for the length of the suite. */
export function useService(location: DatabaseLocation): TestService {
  let running: Running;
  beforeAll(async () => {
    running = await start(location);
  });
  afterAll(() => running.stop());
  const url = (): string => running.url;

  return {
    get db() {
      return running.db;
    },
    get url() {
      return running.url;
    },
    visitor: (ip = '192.0.2.1') => createClient(url, { 'x-forwarded-for': ip }),

    async tenant({ role = 'administrator', domains = [] } = {}) {
      const { db } = running;
      const email = `${randomUUID()}@company.example`;
      const workspaceId = await insertWorkspace(db, { name: email, people: [], domains });
      const user = { email, displayName: 'Tester', passwordHash, landingWorkspaceId: workspaceId };
      const { id: userId } = await insertUser(db, user);
      await insertMembership(db, { userId, workspaceId, role });

      const { headers } = await createClient(url).fetch(sessionContract.login.path, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ email, password }),
      });
      const [cookie = ''] = headers.get('set-cookie')?.split(';') ?? [];
      return { email, userId, workspaceId, cookie, ...createClient(url, { cookie }) };
    },

    async restart(whileStopped) {
      await running.stop();
      running = await start(location, whileStopped);
    },
  };
}
