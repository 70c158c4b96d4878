import { securityAwarenessContract as contract } from '@mailwarden/contracts';
import type { Db } from '../../../platform/database/database.ts';
import { type Route, route } from '../../../platform/http/route.ts';
import { exportTrainees, listTrainees } from './service.ts';

export function securityAwarenessRoutes(db: Db): Route[] {
  return [
    route(contract.list, ({ input, actor }) => listTrainees(db, actor, input)),
    route(contract.export, ({ input, actor }) => exportTrainees(db, actor, input)),
  ];
}
