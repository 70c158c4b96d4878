import { remoteIsolationContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const remoteIsolationRouter = {
  list: forward(contract.list),
  histogram: forward(contract.histogram),
  tail: forward(contract.tail),
  suggest: forward(contract.suggest),
  getSetUp: forward(contract.getSetUp),
  judge: forward(contract.judge),
} satisfies RouterFor<typeof contract>;
