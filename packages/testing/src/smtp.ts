import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

export interface SmtpRelay {
  url: string;
  received: { to: string[]; source: Buffer }[];
  /** The recipients that it turns away. A test may change them at any time. */
  refused: Set<string>;
  stop(): Promise<void>;
}

/** A real SMTP server on loopback, which asks for a password and keeps what it is given. */
export async function startSmtpRelay(): Promise<SmtpRelay> {
  const received: SmtpRelay['received'] = [];
  const refused = new Set<string>();
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ username, password }, _, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo: ({ address }, _, done) =>
      done(refused.has(address) ? new Error('No such user') : null),
    async onData(stream, { envelope }, done) {
      received.push({
        to: envelope.rcptTo.map(({ address }) => address),
        source: await buffer(stream),
      });
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.server.address() as AddressInfo;
  return {
    url: `smtp://reports:p%40ss@127.0.0.1:${port}`,
    received,
    refused,
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
