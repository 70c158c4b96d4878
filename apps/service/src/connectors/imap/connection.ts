import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';
import type { SecureContext } from 'node:tls';
import { ImapFlow, type ImapFlowError, type ImapFlowOptions } from 'imapflow';
import { MailboxError } from '../mailbox-error.ts';
import { onStop, unlessStopped } from '../stopping.ts';
import { guardAddresses } from './address-guard.ts';
import { commandFault, connectionFault } from './faults.ts';
import type { ImapLogin, ImapSettings } from './settings.ts';

export interface Connection {
  client: ImapFlow;
  /** imapflow answers many a failed command with `false`. This throws what the server said. */
  insist<Result>(command: Promise<Result | false | undefined>): Promise<Result>;
  /** Words any failure of the work as a `MailboxError`. */
  attempt<Result>(work: () => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** A server, and whom we trust to vouch for it. That is costly to set up, and so is done once. */
export type ImapServer = ImapSettings & { secureContext: SecureContext };

export type Patience = Pick<ImapFlowOptions, 'socketTimeout' | 'maxIdleTime'>;

const connectMs = 15_000;
const logoutMs = 1000;

function resolveHost(host: string): Promise<LookupAddress[]> {
  return lookup(host, { all: true, verbatim: false }).catch((cause: unknown) => {
    throw new MailboxError('unknownHost', host, { cause });
  });
}

/** Asked again, a name could give an address that was never checked. */
function lookupAmong(addresses: LookupAddress[]): LookupFunction {
  return (_host, { all }, answer) =>
    process.nextTick(() =>
      answer(null, all ? addresses : (addresses[0]?.address ?? ''), addresses[0]?.family),
    );
}

async function makeClient(
  settings: ImapServer,
  login: ImapLogin,
  stopping: AbortSignal,
  patience: Patience,
): Promise<ImapFlow> {
  const addresses = await unlessStopped(stopping, () => resolveHost(settings.host));
  if (addresses.length === 0) throw new MailboxError('unknownHost', settings.host);
  guardAddresses(
    addresses.map(({ address }) => address),
    settings,
  );
  return new ImapFlow({
    host: settings.host,
    port: settings.port,
    secure: settings.security === 'tls',
    doSTARTTLS: settings.security === 'starttls',
    // These reach the socket of a connection that starts in the clear, too.
    tls: {
      lookup: lookupAmong(addresses),
      secureContext: settings.secureContext,
      rejectUnauthorized: true,
    },
    auth: { user: login.user, pass: login.password },
    logger: false,
    disableCompression: true,
    disableAutoEnable: true,
    connectionTimeout: connectMs,
    greetingTimeout: Math.min(connectMs, patience.socketTimeout ?? connectMs),
    ...patience,
  });
}

function operate(client: ImapFlow): Connection {
  let lastFailure: Error | undefined;
  // The log is the only place where imapflow leaves the error behind a `false`.
  client.log.warn = ({ err }: { err?: Error }): void => {
    lastFailure = err ?? lastFailure;
  };

  return {
    client,
    async insist(command) {
      lastFailure = undefined;
      const result = await command;
      if (result !== false && result !== undefined) return result;
      throw lastFailure ?? new MailboxError(client.usable ? 'refused' : 'timeout');
    },
    async attempt(work) {
      try {
        return await work();
      } catch (error) {
        throw commandFault(error as ImapFlowError, client.usable);
      }
    },
    // Never IMAP's CLOSE, which would expunge what the user has marked as deleted.
    async close() {
      const impatience = setTimeout(() => client.close(), logoutMs);
      await client.logout().catch(() => false);
      clearTimeout(impatience);
      client.close();
    },
  };
}

export async function connect(
  settings: ImapServer,
  login: ImapLogin,
  stopping: AbortSignal,
  patience: Patience,
): Promise<Connection> {
  const client = await makeClient(settings, login, stopping, patience);
  // Unheard, this event would end the process. The command under way fails by itself.
  client.on('error', () => client.close());
  client.once(
    'close',
    onStop(stopping, () => client.close()),
  );
  try {
    await client.connect();
    return operate(client);
  } catch (error) {
    client.close();
    throw stopping.aborted ? new MailboxError('timeout') : connectionFault(error as ImapFlowError);
  }
}
