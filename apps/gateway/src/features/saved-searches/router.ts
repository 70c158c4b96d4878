import { savedSearchesContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const savedSearchesRouter = {
  list: forward(contract.list),
  save: forward(contract.save),
  delete: forward(contract.delete),
} satisfies RouterFor<typeof contract>;
