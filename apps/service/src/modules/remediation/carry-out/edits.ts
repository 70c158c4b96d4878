import { type AnalysisPool, contentHash } from '@mailwarden/analysis';
import { maxLinkTokenLength, type ResultReason } from '@mailwarden/contracts';
import { attachmentNotice } from '@mailwarden/locales/notices';
import type { MailProblem } from '@mailwarden/validation';
import { listLinkKeys, readOwnLinks, readUrlSettings } from '../../links/index.ts';
import type { OpenMailbox } from '../../mailboxes/index.ts';
import { readSources } from '../../messages/index.ts';
import type { Edit, Edited } from './replace.ts';
import { findRewrittenFrom } from './rewritten-store.ts';
import type { PendingAction } from './store.ts';

export interface EditDependencies {
  pool: AnalysisPool;
  publicUrl: string | undefined;
}

function toEdited(
  outcome: { copy: Uint8Array | null } | { problem: MailProblem },
  whenUnchanged: ResultReason,
): Edited {
  if ('problem' in outcome) return { status: 'failed', reason: 'unreadable' };
  return outcome.copy ? Buffer.from(outcome.copy) : { status: 'skipped', reason: whenUnchanged };
}

/** How an action changes its message. */
export function editOf(
  { pool, publicUrl }: EditDependencies,
  { db, stored }: OpenMailbox,
  pending: PendingAction,
): Edit {
  const { workspaceId, address: recipient } = stored;

  const strip: Edit = async (source) =>
    toEdited(await pool.run('strip', source, attachmentNotice), 'noAttachment');

  const rewrite: Edit = async (source) => {
    const { isRewriting, exclusions } = await readUrlSettings(db, workspaceId);
    const { prefix, keys: [key] = [] } = (await readOwnLinks(db, workspaceId, publicUrl)) ?? {};
    // One that was begun is finished whatever the switch says, or both copies could stay.
    if (!prefix || !key || !(isRewriting || pending.keptSource))
      return { status: 'skipped', reason: 'overruled' };
    const rewriting = {
      prefix,
      key,
      exclusions,
      recipient,
      emailId: pending.emailId,
      maxTokenLength: maxLinkTokenLength,
    };
    return toEdited(await pool.run('rewriteLinks', source, rewriting), 'noLinks');
  };

  /** The very bytes while they are kept, signature and all. Later, or after another change, link by link. */
  const restore: Edit = async (source) => {
    const hash = await findRewrittenFrom(db, stored, contentHash(source));
    const original = hash && (await readSources(db, workspaceId, [hash])).get(hash);
    return (
      original ||
      toEdited(
        await pool.run('restoreLinks', source, await listLinkKeys(db, workspaceId)),
        'noLinks',
      )
    );
  };

  if (!pending.isAboutLinks) return strip;
  return pending.action === 'rewriteLinks' ? rewrite : restore;
}
