import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

export interface SmtpRelay {
  url: string;
  received: { to: string[]; source: Buffer; greeting: string }[];
  /** Every password that it was sent. */
  passwords: string[];
  /** The recipients that it turns away. A test may change them at any time. */
  refused: Set<string>;
  stop(): Promise<void>;
}

/** A real SMTP server on loopback, which asks for a password and keeps what it is given. */
export async function startSmtpRelay({
  host = '127.0.0.1',
  offersTls = false,
} = {}): Promise<SmtpRelay> {
  const received: SmtpRelay['received'] = [];
  const refused = new Set<string>();
  const passwords: string[] = [];
  const server = new SMTPServer({
    disabledCommands: offersTls ? [] : ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth({ username, password }, _, done) {
      passwords.push(password ?? '');
      done(password === 'p@ss' ? null : new Error('Wrong password'), { user: username });
    },
    onRcptTo: ({ address }, _, done) =>
      done(refused.has(address) ? new Error('No such user') : null),
    async onData(stream, { envelope, hostNameAppearsAs }, done) {
      received.push({
        to: envelope.rcptTo.map(({ address }) => address),
        source: await buffer(stream),
        greeting: hostNameAppearsAs,
      });
      done();
    },
  });
  await once(server.listen(0, host), 'listening');
  const { port } = server.server.address() as AddressInfo;
  return {
    url: `smtp://reports:p%40ss@${host}:${port}`,
    received,
    refused,
    passwords,
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
