import { urlProtectionContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const urlProtectionRouter = {
  get: forward(contract.get),
  update: forward(contract.update),
  rotateKey: forward(contract.rotateKey),
  restoreLinks: forward(contract.restoreLinks),
} satisfies RouterFor<typeof contract>;
