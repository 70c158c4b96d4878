import { remoteIsolationContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forwardLog } from '../../trpc/forward-log.ts';
import { forward } from '../../trpc/procedure.ts';

export const remoteIsolationRouter = {
  ...forwardLog(contract),
  getSetUp: forward(contract.getSetUp),
  judge: forward(contract.judge),
} satisfies RouterFor<typeof contract>;
