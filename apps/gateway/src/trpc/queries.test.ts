import { featureFlagsSchema } from '@mailwarden/contracts';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { expect, test } from 'vitest';
import { answerQueries, readQueries } from './queries.ts';
import { router } from './router.ts';

function createContext() {
  const reply = {
    log: { error() {} },
    code: 200,
    status: (code) => Object.assign(reply, { code }),
  };
  return {
    reply,
    request: { id: 'request', headers: {} },
    settings: { FEATURE_FLAGS: featureFlagsSchema.parse({}) },
    session: async () => ({ role: 'soc' }),
    addOns: () => Promise.reject(new Error('A fault that stays unsaid')),
    upstream: { call: async (_, input) => ({ echo: input }) },
  };
}

test.each([
  ['session.get', {}],
  ['emails.list', { input: JSON.stringify({ query: '請求 & co', page: 2 }) }],
  ['emails.list', { input: JSON.stringify({ page: 'first' }) }],
  ['addOns.list', {}],
  ['users.list', { batch: '1' }],
  ['session.get,emails.list', { batch: '1', input: JSON.stringify({ 1: { query: 'a' } }) }],
  ['users.list,users.list', { batch: '1', input: '{}' }],
  [
    'emails.list,users.list,emails.list',
    { batch: '1', input: JSON.stringify({ 0: null, 2: { query: '"' } }) },
  ],
])('%s with %j is answered exactly as tRPC’s adapter answers it', async (path, query) => {
  const req = new Request(`http://127.0.0.1/trpc/${path}?${new URLSearchParams(query)}`);
  const reference = await fetchRequestHandler({ endpoint: '/trpc', req, router, createContext });
  const context = createContext();
  const body = await answerQueries(readQueries(path, query), context);
  expect([context.reply.code, JSON.stringify(body)]).toEqual([
    reference.status,
    await reference.text(),
  ]);
});

test.each([
  ['session.logout', {}],
  ['emails.export', {}],
  ['no.such', {}],
  ['session.get,session.get', {}],
  ['session.get', { input: '{' }],
  ['session.get', { input: '[]' }],
  ['session.get', { input: ['{}', '{}'] }],
  [Array(26).fill('session.get').join(), { batch: '1' }],
])('case %# is left to the adapter', (path, query) => {
  expect(readQueries(path, query)).toBeUndefined();
});
