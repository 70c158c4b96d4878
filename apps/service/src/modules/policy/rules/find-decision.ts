import type { EmailDecision } from '@mailwarden/contracts';
import { type ListName, spanOf } from '@mailwarden/domain';
import { parseEntry } from '@mailwarden/validation';
import type { Db } from '../../../platform/database/database.ts';
import { findActiveEntries } from './list-match-store.ts';
import { findRecordedDecision } from './policy-store.ts';

async function describeEntry(
  db: Db,
  workspaceId: string,
  list: ListName,
  value: string,
): Promise<EmailDecision['entry']> {
  const entry = parseEntry(value);
  const keys = typeof entry === 'string' ? [] : [spanOf(entry).first];
  const [active] = await findActiveEntries(db, workspaceId, keys);
  return { list, value, stillStands: active?.list === list && active.value === value };
}

export async function findDecision(
  db: Db,
  workspaceId: string,
  emailId: string,
): Promise<EmailDecision | null> {
  const recorded = await findRecordedDecision(db, workspaceId, emailId);
  if (!recorded) return null;
  const { isProtected, listEntry, ...decision } = recorded;
  // A block entry that matches always decides.
  const list = decision.decidedBy === 'blockList' ? 'block' : 'allow';
  return {
    ...decision,
    mode: isProtected ? 'protection' : 'monitoring',
    entry: listEntry === null ? null : await describeEntry(db, workspaceId, list, listEntry),
  };
}
