import { startSmtpRelay } from '@mailwarden/testing';
import { expect, onTestFinished, test } from 'vitest';
import { settingsSchema } from '../../../../platform/settings/settings.ts';
import { createRelay } from './relay.ts';

/** Still on loopback, but not one of the names by which the service knows its own host. */
const otherHost = '127.0.0.2';

async function start(options) {
  const relay = await startSmtpRelay(options);
  onTestFinished(relay.stop);
  return relay;
}

const letter = { subject: 'Test', text: 'Test', html: '', attachments: [] };
const send = (settings) =>
  createRelay(settingsSchema.parse(settings))(['a@company.example'], letter);

test.for(['', '?requireTLS=false', '?ignoreTLS=true', '?opportunisticTLS=true'])(
  'another host that offers no TLS is not given the password (%j)',
  async (options) => {
    const { url, passwords } = await start({ host: otherHost });
    expect(await send({ SMTP_URL: url + options })).toMatchObject({ code: 'notEncrypted' });
    expect(passwords).toEqual([]);
  },
);

test('another host is given the password after STARTTLS', async () => {
  const { url } = await start({ host: otherHost, offersTls: true });
  expect(await send({ SMTP_URL: `${url}?tls.rejectUnauthorized=false` })).toBeNull();
});

test.for([
  [{ PUBLIC_URL: 'https://console.example:8443' }, 'console.example'],
  [{ PUBLIC_URL: 'http://localhost:8080', SMTP_FROM: 'Us <us@from.example>' }, 'from.example'],
  [{ MAILWARDEN_ADMIN_EMAIL: 'admin@first.example' }, 'first.example'],
])('with %j, the relay is greeted as %s', async ([settings, greeting]) => {
  const { url, received } = await start();
  await send({ SMTP_URL: url, ...settings });
  expect(received).toMatchObject([{ greeting }]);
});
