import {
  ApiError,
  type LogName,
  maxSavedSearches,
  readSearchTerms,
  type SavedSearch,
} from '@mailwarden/contracts';
import {
  clickSearchKeys,
  emailSearchKeys,
  eventSearchKeys,
  linkReportSearchKeys,
  remediationSearchKeys,
  reportedEmailSearchKeys,
  type SearchKeys,
} from '@mailwarden/validation';
import type { Actor } from '../../../platform/actor.ts';
import { type Db, inTransaction, lockUntilCommit } from '../../../platform/database/database.ts';
import { deleteSearch, listSearches, upsertSearch } from './store.ts';

export interface SavedSearches {
  list(actor: Actor, log: LogName): Promise<SavedSearch[]>;
  save(actor: Actor, search: Omit<SavedSearch, 'id'> & { log: LogName }): Promise<SavedSearch>;
  delete(actor: Actor, id: string): Promise<SavedSearch>;
}

const keysOf: Record<LogName, SearchKeys> = {
  emails: emailSearchKeys,
  events: eventSearchKeys,
  remediations: remediationSearchKeys,
  reportedEmails: reportedEmailSearchKeys,
  timeOfClick: clickSearchKeys,
  remoteIsolation: linkReportSearchKeys,
};

export function createSavedSearches({ db }: { db: Db }): SavedSearches {
  return {
    list: (actor, log) => listSearches(db, actor, log),

    async save(actor, search) {
      readSearchTerms(search.query, keysOf[search.log]);
      return inTransaction(db, async (tx) => {
        await lockUntilCommit(tx, `saved searches ${actor.userId}`);
        const others = (await listSearches(tx, actor, search.log)).filter(
          ({ name }) => name !== search.name,
        );
        if (others.length >= maxSavedSearches) {
          throw new ApiError('TOO_MANY_SAVED_SEARCHES', `at most ${maxSavedSearches}`);
        }
        return upsertSearch(tx, actor, search);
      });
    },

    async delete(actor, id) {
      const deleted = await deleteSearch(db, actor, id);
      if (!deleted) throw new ApiError('NOT_FOUND');
      return deleted;
    },
  };
}
