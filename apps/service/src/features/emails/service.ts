import {
  ApiError,
  type EmailDetails,
  type EmailRow,
  type LogInput,
  type LogPage,
} from '@mailwarden/contracts';
import { emailSearchKeys } from '@mailwarden/validation';
import type { Actor } from '../../platform/actor.ts';
import type { Db } from '../../platform/database/database.ts';
import { toLogSearch } from '../../platform/database/log-search.ts';
import { findEmail, searchEmails } from './store.ts';

export interface Emails {
  list(actor: Actor, input: LogInput): Promise<LogPage<EmailRow>>;
  get(actor: Actor, id: string): Promise<EmailDetails>;
}

export function createEmails({ db }: { db: Db }): Emails {
  return {
    list: (actor, input) =>
      searchEmails(db, actor.workspaceId, toLogSearch(input, emailSearchKeys)),

    async get(actor, id) {
      const email = await findEmail(db, actor.workspaceId, id);
      if (!email) throw new ApiError('NOT_FOUND');
      return email;
    },
  };
}
