import { workspacesContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const workspacesRouter = {
  list: forward(contract.list),
  switch: forward(contract.switch),
  listAll: forward(contract.listAll),
  create: forward(contract.create),
  update: forward(contract.update),
  getSignOn: forward(contract.getSignOn),
  saveSignOn: forward(contract.saveSignOn),
  removeSignOn: forward(contract.removeSignOn),
} satisfies RouterFor<typeof contract>;
