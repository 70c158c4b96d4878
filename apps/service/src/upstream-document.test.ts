import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { upstreamDocument } from '@mailwarden/contracts/openapi';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useLocation } from './testing/engines.ts';
import { useService } from './testing/service.ts';

const mounted = [];
const listenForRoutes = ({ fastify }) =>
  fastify.addHook('onRoute', ({ method, url }) => {
    mounted.push(`${method} ${url.replace(/:(\w+)/g, '{$1}')}`);
  });

beforeAll(() => subscribe('fastify.initialization', listenForRoutes));
afterAll(() => unsubscribe('fastify.initialization', listenForRoutes));
useService(useLocation('PostgreSQL'));

test('the upstream’s OpenAPI document is exactly what the service mounts', () => {
  const documented = Object.entries(upstreamDocument().paths).flatMap(([path, item]) =>
    Object.keys(item).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const forOperators = / \/(healthz|readyz|metrics)$/;
  expect(mounted.filter((route) => !forOperators.test(route)).sort()).toEqual(documented.sort());
});
