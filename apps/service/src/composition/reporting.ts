import { dashboardRoutes } from '../features/dashboard/routes.ts';
import { reportsRoutes } from '../features/reports/routes.ts';
import { createDelivery } from '../features/reports/schedules/delivery.ts';
import { createRelay } from '../features/reports/schedules/relay.ts';
import { createSchedules } from '../features/reports/schedules/service.ts';
import { securityAwarenessRoutes } from '../features/security-awareness/routes.ts';
import type { Route } from '../platform/http/route.ts';
import type { Parts } from './parts.ts';

/** The dashboard, the reports with their delivery, and the list of people to train. */
export function composeReporting({ db, claims, jobs, settings, logger }: Parts): Route[] {
  const relay = createRelay(settings);
  const delivery = createDelivery({ db, claims, relay, logger, publicUrl: settings.PUBLIC_URL });
  jobs.schedule('scheduled-reports', '*/5 * * * *', delivery.sendDue);
  return [
    ...dashboardRoutes(db),
    ...reportsRoutes(db, createSchedules({ db, delivery, hasRelay: relay !== null })),
    ...securityAwarenessRoutes(db),
  ];
}
