import { preferencesContract as contract } from '@mailwarden/contracts';
import type { Db } from '../../../platform/database/database.ts';
import { type Route, route } from '../../../platform/http/route.ts';
import { readPreferences, savePreferences } from './store.ts';

export function preferencesRoutes(db: Db): Route[] {
  return [
    route(contract.get, ({ actor }) => readPreferences(db, actor.userId)),
    route(contract.update, ({ input, actor }) => savePreferences(db, actor.userId, input)),
  ];
}
