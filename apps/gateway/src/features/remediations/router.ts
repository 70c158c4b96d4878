import { remediationsContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const remediationsRouter = {
  list: forward(contract.list),
  histogram: forward(contract.histogram),
  tail: forward(contract.tail),
  suggest: forward(contract.suggest),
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
