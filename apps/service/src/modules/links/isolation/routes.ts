import { remoteIsolationContract as contract, type LinkReportRow } from '@mailwarden/contracts';
import { type Route, route } from '../../../platform/http/route.ts';
import type { Explorer } from '../../../platform/logs/explorer.ts';
import { logRoutes } from '../../../platform/logs/routes.ts';
import type { RemoteIsolation } from './service.ts';

export function remoteIsolationRoutes(
  log: Explorer<LinkReportRow>,
  isolation: RemoteIsolation,
): Route[] {
  return [
    ...logRoutes(contract, log),
    route(contract.getSetUp, ({ actor }) => isolation.getSetUp(actor)),
    route(contract.judge, ({ input, actor }) => isolation.judge(actor, input)),
  ];
}
