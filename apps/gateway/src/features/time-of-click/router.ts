import { timeOfClickContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const timeOfClickRouter = {
  list: forward(contract.list),
  histogram: forward(contract.histogram),
  tail: forward(contract.tail),
  suggest: forward(contract.suggest),
  listForEmail: forward(contract.listForEmail),
  listForRemediation: forward(contract.listForRemediation),
} satisfies RouterFor<typeof contract>;
