import { ApiError, upstreamContract } from '@mailwarden/contracts';
import { type Route, route } from '../../../platform/http/route.ts';

export function addOnsRoutes(): Route[] {
  return [
    route(upstreamContract.addOns, ({ input, actor }) => {
      if (input.workspaceID !== actor.workspaceId) throw new ApiError('NOT_FOUND');
      return actor.addOns;
    }),
  ];
}
