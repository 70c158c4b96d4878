import { type Environment, type Server, serve } from './command.ts';
import { createSite } from './site.ts';
import { test as base } from './test.ts';

type StartGateway = (environment?: Environment) => Promise<Server>;

/** For tests of the gateway's settings. They change no data, so they can share one service. */
export const test = base.extend<{ startGateway: StartGateway }, { sharedService: Server }>({
  sharedService: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const site = await createSite();
      const service = await serve(['service', '--data', site.dataFolder], site.environment);
      await use(service);
      await service.stop('SIGKILL');
      await site.remove();
    },
    { scope: 'worker' },
  ],

  async startGateway({ sharedService }, use) {
    const gateways: Server[] = [];
    await use(async (environment) => {
      const gateway = await serve(['gateway'], { API_URL: sharedService.url, ...environment });
      gateways.push(gateway);
      return gateway;
    });
    await Promise.all(gateways.map((gateway) => gateway.stop('SIGKILL')));
  },
});
