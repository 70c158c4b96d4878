import { expect, test } from 'vitest';
import { answerJson, startTestGateway } from '../../testing/gateway.ts';

const page = {
  kind: 'warning',
  url: 'https://a.example/"><script>',
  verdict: 'doubtful',
  reason: 'lookAlike',
  clickId: '1',
  offers: ['continue'],
  header: '<b>Head</b>',
  footer: '',
};

async function start(status, body, environment) {
  const gateway = await startTestGateway(environment);
  gateway.answers.set('/links/follow', answerJson(status, body));
  const click = (init) => fetch(`${gateway.url}/l/token`, { redirect: 'manual', ...init });
  return { ...gateway, click };
}

test('a click needs no session and no flag, and a HEAD request is none', async () => {
  const flags = { FEATURE_FLAGS: '{"TIME_OF_CLICK":{"IS_ACTIVE":false}}' };
  const { click, calls } = await start(200, { redirect: 'https://a.example/' }, flags);
  expect((await click({ method: 'HEAD' })).headers.get('location')).toBeNull();
  expect(calls).toEqual([]);
  const { status, headers } = await click();
  expect([status, headers.get('location'), headers.get('cache-control')]).toEqual([
    302,
    'https://a.example/',
    'no-store',
  ]);
});

test('a page is in the visitor’s language, and all that it is given stays text', async () => {
  const { click } = await start(200, { page });
  const html = await (await click({ headers: { 'accept-language': 'de, ja;q=0.8' } })).text();
  expect(html).toMatch(/lang="ja".*&#60;b&#62;Head.*サイトに進む/s);
  expect(html).not.toMatch(/<(script|b|a)\b/);
});

test.for([
  [422, { error: { code: 'URL_NOT_DECODABLE', reason: '' } }, 400, 'We can&#39;t decrypt this URL'],
  [500, {}, 503, 'cannot be checked'],
  [200, { redirect: 'javascript:alert(1)' }, 503, 'cannot be checked'],
])('an upstream’s %i with %j never lets a click through', async ([given, body, status, text]) => {
  const response = await (await start(given, body)).click();
  expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(text)]);
});

test('clicks have a rate limit, which leaves the rest of the gateway alone', async () => {
  const { click, calls, url } = await start(200, { page }, { CLICKS_PER_MINUTE: '2' });
  const responses = [await click(), await click(), await click()];
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 429]);
  expect(Number(responses[2].headers.get('retry-after'))).toBeGreaterThan(0);
  expect(calls).toHaveLength(2);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
});

test('a form is checked like a link, and its fields go on to a clean target unread', async () => {
  const { url, calls } = await start(200, { redirect: 'https://a.example/send?old=1' });
  const form = `${url}/l/${'t'.repeat(15_000)}/form`;
  const body = new URLSearchParams({ step: 'continue', secret: 'x'.repeat(5000) });
  const posted = await fetch(form, { method: 'POST', body, redirect: 'manual' });
  const asked = await fetch(`${form}?q=a+b`, { redirect: 'manual' });
  expect([posted, asked].map(({ status, headers }) => [status, headers.get('location')])).toEqual([
    [307, 'https://a.example/send?old=1'],
    [302, 'https://a.example/send?q=a+b'],
  ]);
  const sent = calls.map(({ headers }) => headers['content-length']);
  expect(sent).toEqual([sent[1], sent[1]]);
});

test('a doubtful form gets the warning, whose buttons post to the plain link', async () => {
  const { url } = await start(200, { page });
  const response = await fetch(`${url}/l/token/form`, { method: 'POST', body: new FormData() });
  expect(await response.text()).toContain('<form method="post" action="../token">');
});
