import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/**
 * For a program that cannot pick a port and say which, or that must come back on it. It lies below
 * those that the system hands out, so no connection takes it meanwhile.
 */
export async function findFreePort(): Promise<number> {
  const port = randomInt(12_000, 32_000);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch {
    return findFreePort();
  }
  await once(server.close(), 'close');
  return port;
}
