import { operations } from '@mailwarden/contracts';
import { expect, test } from 'vitest';
import { startTestGateway } from '../testing/gateway.ts';

test('both documents are served without a session, with the deployment’s address and cookie', async () => {
  const { url, calls } = await startTestGateway({
    PUBLIC_URL: 'https://mail.company.example',
    SESSION_COOKIE: 'sid',
  });
  const read = async (name) => (await fetch(`${url}/api/v1/${name}`)).json();

  const { servers, components } = await read('openapi.json');
  expect(servers).toMatchObject([{ url: 'https://mail.company.example' }]);
  expect(components.securitySchemes).toMatchObject({
    cookie: { name: 'sid' },
    token: {
      flows: { clientCredentials: { tokenUrl: 'https://mail.company.example/oauth2/v2/token' } },
    },
  });
  expect(Object.keys((await read('upstream-openapi.json')).paths)).toContain('/logout');
  expect(calls).toEqual([]);
});

test('each documented operation is there, and refuses only in a way that it documents', async () => {
  const gateway = await startTestGateway();
  gateway.user.role = 'help_desk';
  const { paths } = await (await gateway.fetch('/api/v1/openapi.json')).json();

  for (const [path, item] of Object.entries(paths)) {
    for (const [method, { operationId, responses }] of Object.entries(item)) {
      if (!operations.has(operationId)) continue;
      const address = path.replace(/\{\w+\}/g, 'w1');
      const response = await gateway.fetch(address, { method: method.toUpperCase() });
      const { error } = await response.json();
      expect(responses[response.status]?.description, operationId).toContain(error?.code ?? '');
      expect(error?.reason, operationId).not.toBe('route');
    }
  }
});
