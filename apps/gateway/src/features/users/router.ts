import { usersContract as contract, type RouterFor } from '@mailwarden/contracts';
import { forward } from '../../trpc/procedure.ts';

export const usersRouter = {
  list: forward(contract.list),
  update: forward(contract.update),
  invite: forward(contract.invite),
  revokeInvitation: forward(contract.revokeInvitation),
  openInvitation: forward(contract.openInvitation),
  acceptInvitation: forward(contract.acceptInvitation),
} satisfies RouterFor<typeof contract>;
