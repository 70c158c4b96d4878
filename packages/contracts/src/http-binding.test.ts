import { expect, test } from 'vitest';
import { z } from 'zod';
import { operations } from './contract.ts';
import { createInputReader, toHttpCall, toRoutePath } from './http-binding.ts';
import { mutation, query } from './operation.ts';

const declaration = {
  summary: 'Example',
  permission: 'public',
  path: '/things/{id}',
  input: z.object({
    id: z.string(),
    text: z.string().default(''),
    page: z.int().optional(),
    live: z.boolean().optional(),
    tags: z.array(z.string()).optional(),
  }),
  output: z.null(),
};
const input = { id: 'a/b?c', text: '42', page: 42, live: false, tags: ['x,y', '&'] };

test.each([query(declaration), mutation({ ...declaration, method: 'PUT' })])(
  'the input of a $kind survives the trip over HTTP',
  (operation) => {
    const call = toHttpCall(operation, input);
    const url = new URL(call.path, 'http://localhost');
    expect(url.pathname).toBe('/things/a%2Fb%3Fc');

    const read = createInputReader(operation)({
      params: { id: 'a/b?c' },
      query: Object.fromEntries(url.searchParams),
      body: call.body && JSON.parse(call.body),
    });
    expect(read).toEqual(input);
  },
);

test('a field in the body cannot replace one in the path', () => {
  const read = createInputReader(mutation({ ...declaration, method: 'POST' }));
  expect(read({ params: { id: 'path' }, query: {}, body: { id: 'body' } })).toEqual({ id: 'path' });
});

test('no two operations share a route', () => {
  const routes = [...operations.values()].map((op) => `${op.method} ${toRoutePath(op)}`);
  expect(new Set(routes).size).toBe(routes.length);
});
