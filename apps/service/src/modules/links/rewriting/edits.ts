import { type AnalysisPool, contentHash } from '@mailwarden/analysis';
import { maxLinkTokenLength } from '@mailwarden/contracts';
import type { OpenMailbox } from '../../mailboxes/index.ts';
import { readSources } from '../../messages/index.ts';
import type { Edit, LinkEditor, PendingAction } from '../../remediation/index.ts';
import { findRewrittenFrom, toEdited } from '../../remediation/index.ts';
import { readOwnLinks } from './own-links.ts';
import { listLinkKeys, readUrlSettings } from './store.ts';

interface Dependencies {
  pool: AnalysisPool;
  publicUrl: string | undefined;
}

function rewrite(
  { pool, publicUrl }: Dependencies,
  { db, stored }: OpenMailbox,
  pending: PendingAction,
): Edit {
  const { workspaceId, address: recipient } = stored;
  return async (source) => {
    const { isRewriting, exclusions } = await readUrlSettings(db, workspaceId);
    const { prefix, keys: [key] = [] } = (await readOwnLinks(db, workspaceId, publicUrl)) ?? {};
    // A rewrite that has begun is finished even if rewriting is off now, or both copies could stay.
    if (!prefix || !key || !(isRewriting || pending.keptSource))
      return { status: 'skipped', reason: 'overruled' };
    const { emailId } = pending;
    const rewriting = {
      prefix,
      key,
      exclusions,
      recipient,
      emailId,
      maxTokenLength: maxLinkTokenLength,
    };
    return toEdited(await pool.run('rewriteLinks', source, rewriting), 'noLinks');
  };
}

/**
 * Puts back the original bytes, signature included, while they are stored. After that, restores
 * each link.
 */
function restore({ pool }: Dependencies, { db, stored }: OpenMailbox): Edit {
  const { workspaceId } = stored;
  return async (source) => {
    const hash = await findRewrittenFrom(db, stored, contentHash(source));
    const original = hash && (await readSources(db, workspaceId, [hash])).get(hash);
    if (original) return original;
    return toEdited(
      await pool.run('restoreLinks', source, await listLinkKeys(db, workspaceId)),
      'noLinks',
    );
  };
}

export function createLinkEditor(deps: Dependencies): LinkEditor {
  return (opened, pending) =>
    pending.action === 'rewriteLinks' ? rewrite(deps, opened, pending) : restore(deps, opened);
}
