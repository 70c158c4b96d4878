import { readFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { findFreePort, startNginx } from '@mailwarden/testing';
import { type Server, serve } from '../support/command.ts';
import { admin } from '../support/site.ts';
import { expect, test } from '../support/test.ts';
import { checkout } from './image.ts';

const [browser, proxy, claimed] = ['127.0.0.2', '127.0.0.1', '198.51.100.7'];

test('behind the nginx of the manual, the cookie is secure and only a trusted proxy is believed', async ({
  site,
}) => {
  const [port, gatewayPort] = [await findFreePort(), await findFreePort()];
  const manual = readFileSync(join(checkout, 'docs/operating.md'), 'utf8');
  const directives = /```nginx\n(.*?)```/s.exec(manual)[1].replace(':8080', `:${gatewayPort}`);
  const nginx = await startNginx(port, directives);
  test.skip(!nginx, 'nginx is not installed');
  const PUBLIC_URL = `https://127.0.0.1:${port}`;

  async function send(path, headers, body) {
    const options = {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', 'x-forwarded-for': claimed, ...headers },
      ca: nginx.certificate,
      localAddress: browser,
    };
    const reply = await new Promise((resolve, reject) =>
      request(`${PUBLIC_URL}/api/v1${path}`, options, resolve)
        .on('error', reject)
        .end(JSON.stringify(body)),
    );
    return {
      status: reply.statusCode,
      headers: reply.headers,
      body: JSON.parse(await text(reply)),
    };
  }

  const service = await serve(['service', '--data', site.dataFolder], {
    ...site.environment,
    PUBLIC_URL,
  });
  let gateway: Server | undefined;
  try {
    for (const [TRUSTED_PROXIES, ip] of [
      ['', proxy],
      [proxy, browser],
    ]) {
      gateway = await serve(['gateway', '--port', String(gatewayPort)], {
        API_URL: service.url,
        PUBLIC_URL,
        TRUSTED_PROXIES,
      });
      const { headers } = await send('/session/login', { origin: PUBLIC_URL }, admin);
      const [cookie, ...attributes] = headers['set-cookie'][0].split('; ');
      expect(attributes).toEqual(expect.arrayContaining(['Secure', 'HttpOnly', 'SameSite=Lax']));
      expect(headers['strict-transport-security']).toMatch(/^max-age=/);
      expect((await send('/events', { cookie })).body.items[0]).toMatchObject({
        actor: admin.email,
        ip,
      });

      for (const origin of ['https://other.example', PUBLIC_URL.replace('https', 'http')]) {
        expect(await send('/session/logout', { cookie, origin }, {}), origin).toMatchObject({
          status: 403,
          body: { error: { code: 'CROSS_ORIGIN' } },
        });
      }
      await gateway.stop();
    }
  } finally {
    await Promise.all([gateway?.stop(), service.stop(), nginx.stop()]);
  }
});
