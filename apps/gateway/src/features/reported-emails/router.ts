import { reportedEmailsContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const reportedEmailsRouter = {
  list: forward(contract.list),
  histogram: forward(contract.histogram),
  tail: forward(contract.tail),
  suggest: forward(contract.suggest),
  getSetUp: forward(contract.getSetUp),
  get: forward(contract.get),
  listCopies: forward(contract.listCopies),
  create: forward(contract.create),
  setStatus: forward(contract.setStatus),
} satisfies RouterFor<typeof contract>;
