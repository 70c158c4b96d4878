import { EntryIndex, type Rules } from '@mailwarden/domain';
import type { Db } from '../../../platform/database/database.ts';
import { findActiveEntries } from './list-match-store.ts';
import { readPolicies } from './policies.ts';
import { type OwnSettings, readOwnSettings } from './settings-store.ts';

/** The current rules. Of the lists, only the entries that hold one of these keys are loaded. */
export async function readRules(
  db: Db,
  workspaceId: string,
  keys: string[],
): Promise<Rules & OwnSettings> {
  return {
    ...(await readOwnSettings(db, workspaceId)),
    policies: await readPolicies(db, workspaceId),
    entries: new EntryIndex(await findActiveEntries(db, workspaceId, keys)),
  };
}
