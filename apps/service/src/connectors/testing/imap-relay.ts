import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** Makes Dovecot stand in for another server, by changing the lines that pass each way. */
export interface Disguise {
  command?(line: string): string;
  response?(line: string): string;
}

export interface ImapRelay {
  port: number;
  /** The next command that matches is carried out, and the connection is cut before its answer. */
  cutAfter: RegExp | null;
}

function onLines(socket: Socket, take: (line: string) => void): void {
  let rest = '';
  socket.setEncoding('latin1').on('data', (data: string) => {
    const lines = (rest + data).split(/(?<=\n)/);
    rest = lines.at(-1)?.endsWith('\n') ? '' : (lines.pop() ?? '');
    for (const line of lines) take(line);
  });
}

export const withoutMove: Disguise = {
  response: (line) => (line.includes('CAPABILITY') ? line.replace(' MOVE', '') : line),
};

/** Stands before a server's port in the clear, for the length of the running test. */
export async function startImapRelay(
  { host, port }: { host: string; port: number },
  { command = (line) => line, response = (line) => line }: Disguise = {},
): Promise<ImapRelay> {
  const relay: ImapRelay = { port: 0, cutAfter: null };
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host, port, noDelay: true });
    const cut = (): void => {
      for (const socket of [client, upstream]) socket.destroy();
    };
    for (const socket of [client, upstream]) sockets.add(socket.on('error', cut));
    client.on('close', cut);
    upstream.on('end', () => client.end());

    let fatalTag: string | undefined;
    onLines(client, (line) => {
      if (relay.cutAfter?.test(line)) {
        fatalTag = `${line.split(' ')[0]} `;
        relay.cutAfter = null;
      }
      upstream.write(command(line), 'latin1');
    });
    onLines(upstream, (line) => {
      if (fatalTag && line.startsWith(fatalTag)) cut();
      else client.write(response(line), 'latin1');
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return Object.assign(relay, { port: (server.address() as AddressInfo).port });
}
