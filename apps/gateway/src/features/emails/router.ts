import { emailsContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const emailsRouter = {
  list: forward(contract.list),
  histogram: forward(contract.histogram),
  tail: forward(contract.tail),
  suggest: forward(contract.suggest),
  get: forward(contract.get),
  listRelated: forward(contract.listRelated),
  listEvents: forward(contract.listEvents),
  preview: forward(contract.preview),
  getImport: forward(contract.getImport),
} satisfies RouterFor<typeof contract>;
