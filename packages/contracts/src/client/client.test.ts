import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from './client.ts';
import { MailwardenError } from './error.ts';

// These tests script failures that a real gateway cannot produce on demand.
// e2e/developers.spec.ts runs the client against a real one.

const ok = (data) => ({ body: { result: { data } } });
const refusal = (status, code, headers) => ({
  status,
  headers: { 'x-request-id': 'request-1', ...headers },
  body: { error: { data: { error: { code, message: 'Refused', reason: 'why' } } } },
});

/** Issues `token-1`, `token-2` and so on, and leaves every other request to `answer`. */
async function start(answer, options = {}) {
  const seen = { tokens: 0, calls: [] };
  const issue = (form) =>
    form.get('client_secret') === 'right'
      ? { body: { access_token: `token-${++seen.tokens}`, expires_in: 3600 } }
      : { status: 401, body: { error: 'invalid_client' } };
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://gateway.example');
    const call = { url, token: request.headers.authorization, body: await text(request) };
    const { status, headers, body } =
      url.pathname === '/oauth2/v2/token'
        ? issue(new URLSearchParams(call.body))
        : answer(call, seen.calls.push(call));
    response.writeHead(status ?? 200, { 'content-type': 'application/json', ...headers });
    response.end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const client = createClient({ url, clientId: 'id', clientSecret: 'right', ...options });
  return { client, seen };
}

const together = (client) => Promise.all([1, 2, 3, 4].map(() => client.session.get.query()));

test('calls share one token, and one renewal shortly before it ends', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const { client } = await start(({ token }) => ok(token));

  expect(new Set(await together(client))).toEqual(new Set(['Bearer token-1']));
  vi.advanceTimersByTime(58 * 60_000);
  expect(await client.session.get.query()).toBe('Bearer token-1');
  vi.advanceTimersByTime(90_000);
  expect(new Set(await together(client))).toEqual(new Set(['Bearer token-2']));
});

test('a token that ends early is replaced once for all calls', async () => {
  const { client, seen } = await start(({ token }) =>
    token === 'Bearer token-1' ? refusal(401, 'UNAUTHENTICATED') : ok('in'),
  );
  expect(await together(client)).toEqual(['in', 'in', 'in', 'in']);
  expect(seen.tokens).toBe(2);
});

test('a second 401 is the answer, and a given token is never replaced', async () => {
  for (const [options, calls] of [
    [{}, 2],
    [{ token: 'given' }, 1],
  ]) {
    const { client, seen } = await start(() => refusal(401, 'UNAUTHENTICATED'), options);
    await expect(client.session.get.query()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(seen.calls).toHaveLength(calls);
  }
});

test('a failure has its code, status, reason and request id', async () => {
  const { client } = await start(() => refusal(403, 'A_NEWER_CODE'));
  const error = await client.emails.list.query().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(MailwardenError);
  expect(error).toMatchObject({
    code: 'A_NEWER_CODE',
    status: 403,
    reason: 'why',
    requestId: 'request-1',
  });
});

test.each([
  ['a wrong secret', { clientSecret: 'wrong' }, ok(1), 'INVALID_CLIENT'],
  ['a proxy’s error', {}, { status: 502, body: 'Bad gateway' }, 'UNEXPECTED_REPLY'],
  ['a web page', {}, { headers: { 'content-type': 'text/html' } }, 'UNEXPECTED_REPLY'],
  ['a redirect', {}, { status: 307, headers: { location: '/elsewhere' } }, 'UNEXPECTED_REPLY'],
])('%s has a code too', async (_, options, answer, code) => {
  const { client, seen } = await start(() => answer, options);
  await expect(client.emails.list.query()).rejects.toMatchObject({ code });
  expect(seen.calls.length).toBeLessThan(2);
});

test('no answer is NETWORK, and no credential is refused at once', async () => {
  const { client } = await start(ok, { fetch: () => Promise.reject(new Error('Cut off')) });
  await expect(client.emails.list.query()).rejects.toMatchObject({ code: 'NETWORK' });
  expect(() => createClient({ url: 'http://gateway.example', clientId: 'id' })).toThrow(
    'clientSecret',
  );
});

test.each([
  ['a write', 429, 'RATE_LIMITED', '0', 5],
  ['a write', 503, 'OVERLOADED', '0', 5],
  ['a write', 503, 'DATABASE_UNAVAILABLE', '0', 1],
  ['a read', 503, 'DATABASE_UNAVAILABLE', '0', 5],
  ['a read', 429, 'RATE_LIMITED', 'Thu, 01 Jan 2026 00:00:00 GMT', 5],
  ['a read', 429, 'RATE_LIMITED', '121', 1],
  ['a read', 429, 'RATE_LIMITED', 'soon', 1],
])('%s that gets %i %s with Retry-After %s is sent %i times', async (...row) => {
  const [kind, status, code, wait, times] = row;
  const { client, seen } = await start(() => refusal(status, code, { 'retry-after': wait }));
  const call = kind === 'a read' ? client.emails.list.query() : client.roleMapping.sync.mutate();
  await expect(call).rejects.toMatchObject({ code });
  expect(seen.calls).toHaveLength(times);
});

test('an upload that is told to wait is sent again, whole', async () => {
  const { client, seen } = await start((_, count) =>
    count === 1 ? refusal(429, 'RATE_LIMITED', { 'retry-after': '0' }) : { body: { id: 'i1' } },
  );
  const file = { content: new Blob(['Subject: Hello']), filename: 'hello.eml' };
  expect(await client.upload('emails.import', file)).toEqual({ id: 'i1' });
  expect(seen.calls[1].body).toMatch(/filename="hello.eml".*Subject: Hello/s);
});

test('a signal ends the wait', async () => {
  const { client, seen } = await start(
    () => refusal(429, 'RATE_LIMITED', { 'retry-after': '900' }),
    {
      maxWaitSeconds: 1000,
    },
  );
  const controller = new AbortController();
  const call = client.download('emails.export', {}, { signal: controller.signal });
  await expect.poll(() => seen.calls.length).toBe(1);
  controller.abort();
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
});

test('a log is read batch after batch, through an empty one, from a cursor if given', async () => {
  const { client } = await start(({ url }) => {
    const { after = '0', query } = JSON.parse(url.searchParams.get('input'));
    const items = after === '1' ? [] : [`${query} ${after}`];
    return ok({ items, cursor: String(Number(after) + 1), hasMore: after !== '2' });
  });
  async function read(options) {
    const rows = [];
    for await (const { items } of client.readLog('events', options)) rows.push(...items);
    return rows;
  }
  expect(await read({ query: 'row' })).toEqual(['row 0', 'row 2']);
  expect(await read({ query: 'row', after: '2' })).toEqual(['row 2']);
});
