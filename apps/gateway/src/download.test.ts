import type { ServerResponse } from 'node:http';
import { expect, test } from 'vitest';
import { answerJson, startTestGateway } from './testing/gateway.ts';

const path = '/api/v1/emails/export';

test('a download streams, and is never shown as a page of ours', async () => {
  const gateway = await startTestGateway();
  let upstream: ServerResponse;
  gateway.answers.set('/emails/export', (_, response) => {
    upstream = response.writeHead(200, {
      'content-type': 'text/html',
      'content-disposition': 'inline',
    });
    upstream.write('first');
  });
  const { headers, body } = await gateway.fetch(path);
  const reader = body.getReader();

  expect(headers.get('content-disposition')).toBe('attachment');
  expect(Buffer.from((await reader.read()).value).toString()).toBe('first');
  upstream.destroy();
  await expect(reader.read(), 'a cut file does not pass for whole').rejects.toThrow();
});

test('a refusal keeps its code, and a wrong request goes no further', async () => {
  const gateway = await startTestGateway();
  gateway.answers.set(
    '/emails/export',
    answerJson(400, { error: { code: 'SEARCH_SYNTAX', reason: '' } }),
  );
  const codeOf = async (query) => (await (await gateway.fetch(path + query)).json()).error.code;

  expect(await codeOf('?workspace=w2')).toBe('WORKSPACE_MISMATCH');
  expect(await codeOf('?format=xls')).toBe('INVALID_INPUT');
  expect(await codeOf(`?query=${'a+'.repeat(51)}`)).toBe('SEARCH_TOO_LONG');
  expect(new Set(gateway.calls.map(({ url }) => url))).toEqual(new Set(['/base/session']));
  expect(await codeOf('?workspace=w1')).toBe('SEARCH_SYNTAX');
});
