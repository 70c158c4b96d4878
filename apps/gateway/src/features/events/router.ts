import { eventsContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const eventsRouter = {
  list: forward(contract.list),
  histogram: forward(contract.histogram),
  tail: forward(contract.tail),
  suggest: forward(contract.suggest),
} satisfies RouterFor<typeof contract>;
