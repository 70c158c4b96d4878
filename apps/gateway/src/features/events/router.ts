import { eventsContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const eventsRouter = {
  list: forward(contract.list),
} satisfies RouterFor<typeof contract>;
