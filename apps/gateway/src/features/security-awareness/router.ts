import { securityAwarenessContract as contract, type RouterFor } from '@mailwarden/contracts';
import { resolve } from '../../trpc/procedure.ts';
import { limitClicks } from '../reports/limit-clicks.ts';

export const securityAwarenessRouter = {
  list: resolve(contract.list, (context, input) =>
    context.upstream.call(contract.list, limitClicks(context, input)),
  ),
} satisfies RouterFor<typeof contract>;
