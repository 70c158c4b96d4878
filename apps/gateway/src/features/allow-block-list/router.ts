import { allowBlockListContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const allowBlockListRouter = {
  list: forward(contract.list),
  check: forward(contract.check),
  preview: forward(contract.preview),
  create: forward(contract.create),
  update: forward(contract.update),
  remove: forward(contract.remove),
} satisfies RouterFor<typeof contract>;
