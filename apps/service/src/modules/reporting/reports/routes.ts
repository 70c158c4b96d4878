import { reportsContract as contract, reportExports, reportNames } from '@mailwarden/contracts';
import type { Db } from '../../../platform/database/database.ts';
import { type Route, route } from '../../../platform/http/route.ts';
import { buildReport } from './build-report.ts';
import { exportReport } from './files/export-report.ts';
import type { Schedules } from './schedules/service.ts';
import { toScope } from './scope.ts';

export function reportsRoutes(db: Db, schedules: Schedules): Route[] {
  return [
    ...reportNames.flatMap((name) => [
      route(contract[name], ({ input, actor }) =>
        buildReport(name, toScope(db, actor.workspaceId, input), input.withClicks),
      ),
      route(reportExports[name], ({ input, actor }) => exportReport(db, actor, name, input)),
    ]),
    route(contract.listSchedules, ({ actor }) => schedules.list(actor)),
    route(contract.createSchedule, ({ input, actor }) => schedules.create(actor, input)),
    route(contract.updateSchedule, ({ input, actor }) => schedules.update(actor, input)),
    route(contract.deleteSchedule, ({ input, actor }) => schedules.delete(actor, input.id)),
    route(contract.sendNow, ({ input, actor }) => schedules.sendNow(actor, input.id)),
  ];
}
