import { fileURLToPath } from 'node:url';
import type { RunningServer } from '@mailwarden/server';
import type { Environment } from './command.ts';

const consoleFolder = fileURLToPath(new URL('../../apps/cli/dist/console', import.meta.url));

/** A gateway before the built console, in this process: a new one would load its code again. */
export async function startInnerGateway(environment: Environment): Promise<RunningServer> {
  // Imported on use, since Playwright also loads this file just to list the tests.
  const { createLogger } = await import('@mailwarden/server');
  const { startGateway } = await import('../../apps/gateway/src/index.ts');
  const address = { host: '127.0.0.1', port: 0 };
  return startGateway({ environment, address, logger: createLogger('silent'), consoleFolder });
}
