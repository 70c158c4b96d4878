import { TRPCError } from '@trpc/server';
import { expect, test } from 'vitest';
import { toErrorShape } from './errors.ts';

test('an unexpected failure reveals neither its message nor its stack', () => {
  const cause = new Error('A detail for the log only');
  const thrown = new TRPCError({ code: 'INTERNAL_SERVER_ERROR', cause });
  const message = 'An error has occurred';

  expect(toErrorShape(thrown, 'request-1', 'addOns.list')).toEqual({
    message,
    code: -32603,
    data: {
      code: 'INTERNAL_SERVER_ERROR',
      httpStatus: 500,
      path: 'addOns.list',
      error: { code: 'INTERNAL', message, reason: '', requestId: 'request-1' },
    },
  });
});
