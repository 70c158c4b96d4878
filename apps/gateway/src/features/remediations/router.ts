import { remediationsContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forwardLog } from '../../trpc/forward-log.ts';
import { forward } from '../../trpc/procedure.ts';

export const remediationsRouter = {
  ...forwardLog(contract),
  get: forward(contract.get),
  listResults: forward(contract.listResults),
  listForEmail: forward(contract.listForEmail),
  preview: forward(contract.preview),
  create: forward(contract.create),
  restore: forward(contract.restore),
  retry: forward(contract.retry),
  undo: forward(contract.undo),
  approve: forward(contract.approve),
  dismiss: forward(contract.dismiss),
} satisfies RouterFor<typeof contract>;
