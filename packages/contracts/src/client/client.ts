import { createTRPCClient, httpLink, type TRPCClient } from '@trpc/client';
import { contract } from '../contract.ts';
import type { LogName } from '../log.ts';
import type { OutputOf } from '../operation.ts';
import type { AppRouter } from '../router.ts';
import { type CallOptions, createFileCalls, type FileCalls } from './files.ts';
import { createSend, expectJson, type Send, type SendOptions } from './send.ts';
import { type ClientCredentials, withCredentials, withToken } from './tokens.ts';

export type ClientOptions = SendOptions & {
  /** The console's address, such as `https://mailwarden.company.example`. */
  url: string;
} & (ClientCredentials | { token: string });

export interface ReadLogOptions extends CallOptions {
  /** A search, as in the console. */
  query?: string;
  since?: string;
  /** The `cursor` of the last batch that was dealt with. From the log's start when absent. */
  after?: string;
}

export type LogBatch<Log extends LogName> = OutputOf<(typeof contract)[Log]['tail']>;

type Features = Pick<TRPCClient<AppRouter>, keyof typeof contract>;

export interface Client extends Features, FileCalls {
  /** Yields every matching row once, in batches, in the order of recording, up to the log's end. */
  readLog<Log extends LogName>(log: Log, options?: ReadLogOptions): AsyncGenerator<LogBatch<Log>>;
}

function authenticate(options: ClientOptions, url: string): Send {
  const send = createSend(options);
  if ('token' in options && options.token) return withToken(send, options.token);
  if ('clientId' in options && options.clientId && options.clientSecret) {
    return withCredentials(send, url, options);
  }
  throw new TypeError('createClient needs a clientId and a clientSecret, or a token');
}

/** The gateway's whole API: `client.emails.list.query({ query: 'verdict:phishing' })`. */
export function createClient(options: ClientOptions): Client {
  const url = new URL(options.url).origin;
  const send = authenticate(options, url);
  // Not batched, so that each call has a status and a Retry-After of its own.
  const link = httpLink({
    url: `${url}/trpc`,
    fetch: async (address, init) => expectJson(await send(String(address), init as RequestInit)),
  });
  const trpc = createTRPCClient<AppRouter>({ links: [link] });
  const names = Object.keys(contract) as (keyof Features)[];

  return {
    ...(Object.fromEntries(names.map((name) => [name, trpc[name]])) as Features),
    ...createFileCalls(send, url),

    async *readLog(log, { signal, after, ...filter } = {}) {
      let batch = { cursor: after, hasMore: true };
      while (batch.hasMore) {
        batch = await trpc[log].tail.query({ ...filter, after: batch.cursor }, { signal });
        yield batch as LogBatch<typeof log>;
      }
    },
  };
}
