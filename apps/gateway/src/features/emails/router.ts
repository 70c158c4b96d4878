import { emailsContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const emailsRouter = {
  list: forward(contract.list),
  get: forward(contract.get),
  getImport: forward(contract.getImport),
} satisfies RouterFor<typeof contract>;
