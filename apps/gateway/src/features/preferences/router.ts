import { preferencesContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const preferencesRouter = {
  get: forward(contract.get),
  update: forward(contract.update),
} satisfies RouterFor<typeof contract>;
