import {
  type Environment,
  type ListenAddress,
  type Logger,
  listen,
  type Metrics,
  type RunningServer,
  readSettings,
} from '@mailwarden/server';
import { createGateway } from './server.ts';
import { settingsSchema } from './settings.ts';

export { settingsSchema };

export interface GatewayOptions {
  environment: Environment;
  address: ListenAddress;
  logger: Logger;
  metrics?: Metrics;
  /** The built console. Without it, the gateway serves the API alone. */
  consoleFolder?: string;
}

export async function startGateway(options: GatewayOptions): Promise<RunningServer> {
  const settings = readSettings(settingsSchema, options.environment);
  const app = await createGateway(settings, options.logger, options.consoleFolder);
  options.metrics?.watchRequests(app, 'gateway');
  try {
    return { url: await listen(app, options.address), close: () => app.close() };
  } catch (error) {
    await app.close();
    throw error;
  }
}

/** Validates every setting but `API_URL`, so that `start` can fail before it launches the service. */
export function assertGatewaySettings(environment: Environment): void {
  readSettings(settingsSchema.omit({ API_URL: true }), environment);
}
