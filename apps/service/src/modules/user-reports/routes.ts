import { type ClusterRow, reportedEmailsContract as contract } from '@mailwarden/contracts';
import { type Route, route } from '../../platform/http/route.ts';
import type { Explorer } from '../../platform/logs/explorer.ts';
import { logRoutes } from '../../platform/logs/routes.ts';
import type { ReportedEmails } from './service.ts';

export function reportedEmailsRoutes(log: Explorer<ClusterRow>, reports: ReportedEmails): Route[] {
  return [
    ...logRoutes(contract, log),

    route(contract.getSetUp, ({ actor }) => reports.getSetUp(actor)),
    route(contract.get, ({ input, actor }) => reports.get(actor, input.id)),
    route(contract.listCopies, ({ input, actor }) => reports.listCopies(actor, input)),
    route(contract.create, ({ input, actor }) => reports.report(actor, input.id)),
    route(contract.setStatus, ({ input, actor }) => reports.setStatus(actor, input)),
  ];
}
