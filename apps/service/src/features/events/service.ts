import type { AuditEvent, LogInput, LogPage } from '@mailwarden/contracts';
import { eventSearchKeys } from '@mailwarden/validation';
import type { Actor } from '../../platform/actor.ts';
import type { Db } from '../../platform/database/database.ts';
import { toLogSearch } from '../../platform/database/log-search.ts';
import { searchEvents } from './store.ts';

export interface Events {
  list(actor: Actor, input: LogInput): Promise<LogPage<AuditEvent>>;
}

export function createEvents({ db }: { db: Db }): Events {
  return {
    list: (actor, input) =>
      searchEvents(db, actor.workspaceId, toLogSearch(input, eventSearchKeys)),
  };
}
