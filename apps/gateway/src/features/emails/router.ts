import { emailsContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forwardLog } from '../../trpc/forward-log.ts';
import { forward } from '../../trpc/procedure.ts';

export const emailsRouter = {
  ...forwardLog(contract),
  get: forward(contract.get),
  listRelated: forward(contract.listRelated),
  listEvents: forward(contract.listEvents),
  preview: forward(contract.preview),
  getImport: forward(contract.getImport),
} satisfies RouterFor<typeof contract>;
