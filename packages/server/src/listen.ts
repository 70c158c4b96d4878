import { once } from 'node:events';
import { createServer } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { errorCodeOf, OperatorError } from './operator-error.ts';

export interface ListenAddress {
  host: string;
  port: number;
}

export interface RunningServer {
  url: string;
  close(): Promise<void>;
}

function explain(error: unknown, { host, port }: ListenAddress): OperatorError {
  const cause = errorCodeOf(error) ?? String(error);
  const params = { host, port: String(port), cause };
  return new OperatorError(cause === 'EADDRINUSE' ? 'portBusy' : 'cannotListen', params);
}

/** Starts listening, and returns the server's URL. */
export async function listen(app: FastifyInstance, address: ListenAddress): Promise<string> {
  await app.ready();
  return app.listen(address).catch((error: unknown) => {
    throw explain(error, address);
  });
}

/** Checks that the address is free, so that a start fails before it opens or creates a database. */
export async function assertCanListen(address: ListenAddress): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(address);
  await once(probe, 'listening').catch((error: unknown) => {
    throw explain(error, address);
  });
  await once(probe.close(), 'close');
}
