import { dashboardContract as contract } from '@mailwarden/contracts';
import type { Db } from '../../platform/database/database.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { readDashboard } from './service.ts';

export function dashboardRoutes(db: Db): Route[] {
  return [route(contract.get, ({ input, actor }) => readDashboard(db, actor, input))];
}
