import { indicatorsContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const indicatorsRouter = {
  list: forward(contract.list),
  add: forward(contract.add),
  remove: forward(contract.remove),
  removeList: forward(contract.removeList),
} satisfies RouterFor<typeof contract>;
