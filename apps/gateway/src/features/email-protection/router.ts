import { emailProtectionContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const emailProtectionRouter = {
  get: forward(contract.get),
  update: forward(contract.update),
  preview: forward(contract.preview),
  getDecision: forward(contract.getDecision),
} satisfies RouterFor<typeof contract>;
