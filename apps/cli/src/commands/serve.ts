import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { assertGatewaySettings, startGateway } from '@mailwarden/gateway';
import {
  assertCanListen,
  type ListenAddress,
  type Logger,
  type Metrics,
  type RunningServer,
  startMetrics,
} from '@mailwarden/server';
import type { ServiceOptions } from '@mailwarden/service';
import { openLog } from '../logging.ts';
import { whenAskedToStop } from '../stop-signal.ts';
import { print, t } from '../terminal.ts';

interface ServeOptions extends ListenAddress {
  data: string;
  demo: boolean;
}

/** What the servers of one process share. */
interface Instruments {
  logger: Logger;
  metrics: Metrics | undefined;
}

/** The build puts the console beside the command. Run from the sources, Vite serves it instead. */
const builtConsole = fileURLToPath(new URL('./console', import.meta.url));
const consoleFolder = existsSync(builtConsole) ? builtConsole : undefined;

const showAccount: ServiceOptions['onFirstAccount'] = ({ email, generatedPassword }) => {
  print(t('cli.account.email', { email }));
  if (!generatedPassword) return;
  print(t('cli.account.password', { password: generatedPassword }));
  print(t('cli.account.shownOnce'));
};

async function openService(
  { data, demo }: ServeOptions,
  address: ListenAddress,
  { logger, metrics }: Instruments,
): Promise<RunningServer> {
  // Imported late: the service is most of the code, and a standalone gateway needs none of it.
  const { startService } = await import('@mailwarden/service');
  return startService({
    environment: process.env,
    dataFolder: data,
    demo,
    address,
    logger: logger.child({ name: 'service' }),
    metrics,
    onFirstAccount: showAccount,
  });
}

function openGateway(
  { host, port }: ListenAddress,
  apiUrl: string | undefined,
  { logger, metrics }: Instruments,
): Promise<RunningServer> {
  return startGateway({
    environment: { ...process.env, API_URL: apiUrl },
    address: { host, port },
    logger: logger.child({ name: 'gateway' }),
    metrics,
    consoleFolder,
  });
}

/** Runs until Ctrl-C or SIGTERM, which may come while it is still starting. */
async function runUntilStopped(
  logger: Logger,
  start: (instruments: Instruments) => Promise<RunningServer>,
): Promise<void> {
  const stopRequested = whenAskedToStop();
  const metrics = await startMetrics(process.env, logger);
  try {
    const server = await start({ logger, metrics });
    print(t('cli.ready', { url: server.url }));
    await stopRequested;
    await server.close();
  } finally {
    await metrics?.close();
  }
  print(t('cli.stopped'));
}

export async function serveAll(options: ServeOptions): Promise<void> {
  const logger = openLog('warn');
  assertGatewaySettings(process.env);
  await assertCanListen({ host: options.host, port: options.port });

  await runUntilStopped(logger, async (instruments) => {
    const service = await openService(options, { host: '127.0.0.1', port: 0 }, instruments);
    const gateway = await openGateway(options, service.url, instruments).catch(
      async (error: unknown) => {
        await service.close();
        throw error;
      },
    );
    return { url: gateway.url, close: () => gateway.close().finally(service.close) };
  });
}

export function serveGateway(address: ListenAddress): Promise<void> {
  return runUntilStopped(openLog('info'), (instruments) =>
    openGateway(address, process.env.API_URL, instruments),
  );
}

export async function serveService(options: ServeOptions): Promise<void> {
  const address = { host: options.host, port: options.port };
  await assertCanListen(address);
  await runUntilStopped(openLog('info'), (instruments) =>
    openService(options, address, instruments),
  );
}
