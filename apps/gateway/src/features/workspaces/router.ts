import { workspacesContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const workspacesRouter = {
  list: forward(contract.list),
  switch: forward(contract.switch),
} satisfies RouterFor<typeof contract>;
