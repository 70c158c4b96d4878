import { toolboxContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const toolboxRouter = {
  getLimits: forward(contract.getLimits),
  getAnalysis: forward(contract.getAnalysis),
  inspectAttachment: forward(contract.inspectAttachment),
  decodeLink: forward(contract.decodeLink),
} satisfies RouterFor<typeof contract>;
