import { timeOfClickContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forwardLog } from '../../trpc/forward-log.ts';
import { forward } from '../../trpc/procedure.ts';

export const timeOfClickRouter = {
  ...forwardLog(contract),
  listForEmail: forward(contract.listForEmail),
  listForRemediation: forward(contract.listForRemediation),
} satisfies RouterFor<typeof contract>;
