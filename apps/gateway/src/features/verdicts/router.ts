import { verdictsContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const verdictsRouter = {
  getCorrection: forward(contract.getCorrection),
  correct: forward(contract.correct),
} satisfies RouterFor<typeof contract>;
