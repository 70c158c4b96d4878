import type { Route } from '../../platform/http/route.ts';
import type { Parts } from '../../platform/parts.ts';
import { dashboardRoutes } from './dashboard/routes.ts';
import { reportsRoutes } from './reports/routes.ts';
import { createDelivery } from './reports/schedules/delivery.ts';
import { createRelay } from './reports/schedules/relay.ts';
import { createSchedules } from './reports/schedules/service.ts';
import { securityAwarenessRoutes } from './security-awareness/routes.ts';

/** The dashboard, the reports with their delivery, and the list of people to train. */
export function composeReporting({ db, leases, jobs, settings, logger }: Parts): Route[] {
  const relay = createRelay(settings);
  const delivery = createDelivery({ db, leases, relay, logger, publicUrl: settings.PUBLIC_URL });
  jobs.schedule('scheduled-reports', '*/5 * * * *', delivery.sendDue);
  return [
    ...dashboardRoutes(db),
    ...reportsRoutes(db, createSchedules({ db, delivery, hasRelay: relay !== null })),
    ...securityAwarenessRoutes(db),
  ];
}
