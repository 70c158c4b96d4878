import { reportedEmailsContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forwardLog } from '../../trpc/forward-log.ts';
import { forward } from '../../trpc/procedure.ts';

export const reportedEmailsRouter = {
  ...forwardLog(contract),
  getSetUp: forward(contract.getSetUp),
  get: forward(contract.get),
  listCopies: forward(contract.listCopies),
  create: forward(contract.create),
  setStatus: forward(contract.setStatus),
} satisfies RouterFor<typeof contract>;
