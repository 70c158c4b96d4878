import {
  concernPermissions,
  dashboardContract as contract,
  type RouterFor,
} from '@mailwarden/contracts';
import { areFlagsOn } from '../../access.ts';
import { resolve } from '../../trpc/procedure.ts';

export const dashboardRouter = {
  get: resolve(contract.get, async (context, input) => {
    const dashboard = await context.upstream.call(contract.get, input);
    const attention = dashboard.attention.filter(({ name }) =>
      areFlagsOn(concernPermissions[name], context),
    );
    return { ...dashboard, attention };
  }),
} satisfies RouterFor<typeof contract>;
