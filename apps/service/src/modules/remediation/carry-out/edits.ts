import type { AnalysisPool } from '@mailwarden/analysis';
import type { ResultReason } from '@mailwarden/contracts';
import type { MailProblem } from '@mailwarden/domain';
import { attachmentNotice } from '@mailwarden/locales/notices';
import type { OpenMailbox } from '../../mailboxes/index.ts';
import type { Edit, Edited } from './replace.ts';
import type { PendingAction } from './store.ts';

/** Rewrites or restores a message's links. The `links` module implements it. */
export type LinkEditor = (opened: OpenMailbox, pending: PendingAction) => Edit;

export interface EditDependencies {
  pool: AnalysisPool;
  editLinks: LinkEditor;
}

export function toEdited(
  outcome: { copy: Uint8Array | null } | { problem: MailProblem },
  whenUnchanged: ResultReason,
): Edited {
  if ('problem' in outcome) return { status: 'failed', reason: 'unreadable' };
  return outcome.copy ? Buffer.from(outcome.copy) : { status: 'skipped', reason: whenUnchanged };
}

/** How an action changes its message. */
export function editOf(
  { pool, editLinks }: EditDependencies,
  opened: OpenMailbox,
  pending: PendingAction,
): Edit {
  if (pending.isAboutLinks) return editLinks(opened, pending);
  return async (source) =>
    toEdited(await pool.run('strip', source, attachmentNotice), 'noAttachment');
}
