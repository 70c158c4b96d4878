import type { Dovecot } from '@mailwarden/testing';
import { ImapFlow } from 'imapflow';

/** As many IMAP connections as the service opens at a time for one mail connection. */
const connections = 8;

/** Logs in to each mailbox, and returns the total time in seconds. */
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
