import type { Dovecot } from '@mailwarden/testing';
import { ImapFlow } from 'imapflow';

/** As many as the service works on at a time, for one connection. */
const connections = 8;

/** Logs in to each mailbox, and answers how many seconds it all took. */
export async function timeBareImap(
  { host, tlsPort: port, certificate: ca, master }: Dovecot,
  addresses: string[],
  work: (client: ImapFlow) => Promise<unknown>,
): Promise<number> {
  const left = [...addresses];
  async function takeNext(): Promise<void> {
    for (let address = left.pop(); address; address = left.pop()) {
      const auth = { user: `${address}*${master.user}`, pass: master.password };
      const client = new ImapFlow({
        host,
        port,
        auth,
        secure: true,
        tls: { ca },
        logger: false,
        disableCompression: true,
      });
      await client.connect();
      await work(client);
      await client.logout();
    }
  }
  const start = performance.now();
  await Promise.all(Array.from({ length: connections }, takeNext));
  return Math.round((performance.now() - start) / 10) / 100;
}
