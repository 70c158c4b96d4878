import type { RunningServer } from '@mailwarden/server';
import { type Environment, type Server, serve } from './command.ts';
import {
  type Account,
  type ForeignUpstream,
  foreignCookie,
  type Profile,
  startForeignUpstream,
} from './foreign-upstream.ts';
import { startInnerGateway } from './inner-gateway.ts';
import { test as base } from './test.ts';

interface TestFixtures {
  /** Gives the browser the cookie of a new account. */
  signInAs(profile?: Partial<Profile>): Promise<Account>;
  /** A gateway of the test's own, for other settings than the defaults. Returns its URL. */
  startGateway(environment: Environment): Promise<string>;
}

function leadingTo({ url }: ForeignUpstream): Environment {
  return { API_URL: url, SESSION_COOKIE: foreignCookie };
}

export function flagsOff(...names: string[]): Environment {
  const flags = Object.fromEntries(names.map((name) => [name, { IS_ACTIVE: false }]));
  return { FEATURE_FLAGS: JSON.stringify(flags) };
}

/** Relative URLs lead to a gateway before the foreign upstream, which a worker's tests share. */
export const test = base.extend<TestFixtures, { upstream: ForeignUpstream; gateway: Server }>({
  upstream: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const upstream = await startForeignUpstream();
      await use(upstream);
      await upstream.close();
    },
    { scope: 'worker' },
  ],

  gateway: [
    async ({ upstream }, use) => {
      const gateway = await serve(['gateway'], leadingTo(upstream));
      await use(gateway);
      await gateway.stop('SIGKILL');
    },
    { scope: 'worker' },
  ],

  baseURL: ({ gateway }, use) => use(gateway.url),

  signInAs: ({ upstream, context }, use) =>
    use(async (profile) => {
      const account = upstream.createAccount(profile);
      await context.addCookies([
        {
          name: foreignCookie,
          value: account.token,
          domain: '127.0.0.1',
          path: '/',
          httpOnly: true,
        },
      ]);
      return account;
    }),

  async startGateway({ upstream, context }, use) {
    const gateways: RunningServer[] = [];
    await use(async (environment) => {
      const gateway = await startInnerGateway({ ...leadingTo(upstream), ...environment });
      gateways.push(gateway);
      return gateway.url;
    });
    // A gateway waits for the connections that are still in use.
    await context.close();
    await Promise.all(gateways.map((gateway) => gateway.close()));
  },
});
