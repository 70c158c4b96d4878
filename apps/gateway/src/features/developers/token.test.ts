import { json } from 'node:stream/consumers';
import { tokenPath } from '@mailwarden/contracts';
import { expect, test } from 'vitest';
import { answerJson, startTestGateway } from '../../testing/gateway.ts';

const coded = (code) => ({ error: { code, reason: '' } });
const grant = 'grant_type=client_credentials';

const limited = (request, response) => {
  response.setHeader('retry-after', '17');
  answerJson(429, coded('RATE_LIMITED'))(request, response);
};

test('the token endpoint speaks OAuth 2', async () => {
  const gateway = await startTestGateway();
  gateway.answers.set('/tokens', async (request, response) => {
    const { clientId, clientSecret } = await json(request);
    if (clientId === 'busy') return limited(request, response);
    const isKnown = clientId === 'id' && clientSecret === 'a:b';
    const token = { accessToken: 'token', expiresInSeconds: 3600 };
    answerJson(isKnown ? 200 : 400, isKnown ? token : coded('INVALID_CLIENT'))(request, response);
  });
  async function ask(form, headers = {}) {
    const init = { method: 'POST', body: new URLSearchParams(form), headers };
    const response = await fetch(gateway.url + tokenPath, init);
    expect(response.headers.get('cache-control')).toBe('no-store');
    const body = await response.json();
    return [response.status, body.error ?? body];
  }

  const issued = [200, { access_token: 'token', token_type: 'Bearer', expires_in: 3600 }];
  expect(await ask(`${grant}&client_id=id&client_secret=a:b&scope=m365.api.read`)).toEqual(issued);
  expect(await ask(grant, { authorization: `Basic ${btoa('id:a%3Ab')}` })).toEqual(issued);
  expect(await ask(`${grant}&client_id=id&client_secret=wrong`)).toEqual([401, 'invalid_client']);
  expect(await ask(grant)).toEqual([401, 'invalid_client']);
  expect(await ask('grant_type=password')).toEqual([400, 'unsupported_grant_type']);
  expect(await ask('client_id=id')).toEqual([400, 'invalid_request']);
  expect(await ask(`${grant}&client_id=busy&client_secret=x`)).toEqual([
    429,
    'temporarily_unavailable',
  ]);
  gateway.stopUpstream();
  expect(await ask(`${grant}&client_id=id&client_secret=a:b`)).toEqual([
    502,
    'temporarily_unavailable',
  ]);
});

test('a rate limit reaches the caller with its Retry-After, by every way in', async () => {
  const gateway = await startTestGateway();
  for (const path of ['/emails', '/emails/export']) gateway.answers.set(path, limited);
  for (const path of ['/trpc/emails.list', '/api/v1/emails', '/api/v1/emails/export']) {
    const { status, headers } = await gateway.fetch(path);
    expect([status, headers.get('retry-after')], path).toEqual([429, '17']);
  }
});
