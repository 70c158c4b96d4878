import { roleMappingContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const roleMappingRouter = {
  get: forward(contract.get),
  save: forward(contract.save),
  connect: forward(contract.connect),
  disconnect: forward(contract.disconnect),
  sync: forward(contract.sync),
} satisfies RouterFor<typeof contract>;
