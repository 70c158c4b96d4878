import { developersContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const developersRouter = {
  listCredentials: forward(contract.listCredentials),
  createCredential: forward(contract.createCredential),
  rotateCredential: forward(contract.rotateCredential),
  revokeCredential: forward(contract.revokeCredential),
} satisfies RouterFor<typeof contract>;
