import { ApiError, timeOfClickContract as contract, followLink } from '@mailwarden/contracts';
import type { Db } from '../../../platform/database/database.ts';
import { type Route, route } from '../../../platform/http/route.ts';
import { createExplorer } from '../../../platform/logs/explorer.ts';
import { logRoutes } from '../../../platform/logs/routes.ts';
import { findStoredEmail } from '../../messages/index.ts';
import { findRemediation } from '../../remediation/index.ts';
import { createFollowLink } from './follow.ts';
import { clickLog } from './log-store.ts';
import { toClickSheet } from './sheet.ts';
import { listClicksOnCampaign, listClicksOnRemediated } from './store.ts';

export function timeOfClickRoutes(db: Db): Route[] {
  const follow = createFollowLink(db);
  return [
    ...logRoutes(contract, createExplorer(db, clickLog, toClickSheet)),
    route(followLink, ({ input, ip }) => follow(input, ip)),
    route(contract.listForEmail, async ({ input: { id }, actor: { workspaceId } }) => {
      if (!(await findStoredEmail(db, workspaceId, id))) throw new ApiError('NOT_FOUND');
      return listClicksOnCampaign(db, workspaceId, id);
    }),
    route(contract.listForRemediation, async ({ input: { id }, actor: { workspaceId } }) => {
      if (!(await findRemediation(db, { workspaceId, id }))) throw new ApiError('NOT_FOUND');
      return listClicksOnRemediated(db, workspaceId, id);
    }),
  ];
}
