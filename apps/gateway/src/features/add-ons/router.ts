import { addOnsContract as contract, type RouterFor } from '@mailwarden/contracts';
import { resolve } from '../../trpc/procedure.ts';

export const addOnsRouter = {
  list: resolve(contract.list, (context) => context.addOns()),
} satisfies RouterFor<typeof contract>;
