import { deceptiveLink, makeMessage, startDovecot } from '@mailwarden/testing';
import { admin } from './support/site.ts';
import { expect, test } from './support/test.ts';

// The service's own tests cut a turn off at every statement. This one kills the real process.

const addresses = ['ana', 'ben', 'cho'].map((name) => `${name}@company.example`);
const perMailbox = 15;
const total = addresses.length * perMailbox;

const withFile = () =>
  makeMessage({ html: deceptiveLink }).replace(
    /Content-Type.*/s,
    (body) =>
      `Content-Type: multipart/mixed; boundary=b\n\n--b\n${body}--b\nContent-Type: application/pdf\n\nSECRET\n--b--\n`,
  );

test('a service that is killed while it strips mail loses and doubles nothing', async ({
  request,
  site,
}) => {
  const dovecot = await startDovecot();
  test.skip(!dovecot, 'Dovecot is not installed');
  try {
    let server = await site.start();
    async function call(method, path, data) {
      const response = await request.fetch(`${server.url}/api/v1${path}`, { method, data });
      await expect(response).toBeOK();
      return response.json();
    }
    const count = async (query) => (await call('GET', `/emails?query=${query}`)).total;
    const { host, port, master } = dovecot;
    const draft = {
      provider: 'imap',
      host,
      port,
      security: 'none',
      master,
      mailboxes: addresses.map((address) => ({ address })),
    };
    const policies = { phishing: { action: 'stripAttachment' } };
    await call('POST', '/session/login', admin);
    await call('PATCH', '/settings/general', { version: 0, mode: 'protection' });
    await call('PATCH', '/settings/email-protection/antiphishing', { version: 0, policies });
    await call('POST', '/settings/mail-connections', { draft });
    await expect
      .poll(() => call('GET', '/settings/mail-connections'))
      .toMatchObject({ connections: [{ mailboxes: { healthy: 3 } }] });

    const mailboxes = addresses.map(dovecot.mailbox);
    for (let index = 0; index < total; index++)
      mailboxes[index % addresses.length].deliver(withFile());
    for (const stripped of [1, total / 3]) {
      await expect
        .poll(() => count('remediation:remediated'), { intervals: [20] })
        .toBeGreaterThanOrEqual(stripped);
      await server.stop('SIGKILL');
      server = await site.start();
    }

    await expect.poll(() => count('remediation:remediated')).toBe(total);
    expect(await count('')).toBe(total);
    const sources = mailboxes.flatMap((mailbox) =>
      mailbox.inspect().map(({ source }) => String(source)),
    );
    expect(sources).toHaveLength(total);
    expect(new Set(sources.map((source) => /Message-ID.*/.exec(source)[0])).size).toBe(total);
    expect(sources.join()).not.toContain('SECRET');
  } finally {
    await dovecot.stop();
  }
});
