import type { FollowLink } from '../../../links/index.ts';
import { markThreats, pullCampaign, type Tools } from './analyst.ts';
import { clickLinks } from './readers.ts';
import { hasRealMailboxes, readRecentActivity } from './store.ts';

export type ActivityDependencies = Tools & { followLink: FollowLink };

/**
 * Has the sample's people click, report and remediate, through the calls that real ones make, so
 * that no log is empty. Each does so only when nobody has for a day, and never beside real mail.
 */
export async function playActivity(
  deps: ActivityDependencies,
  workspaceId: string,
  stopping: AbortSignal,
): Promise<void> {
  if (await hasRealMailboxes(deps.db, workspaceId)) return;
  const { hasClicks, hasRemediations, hasIndicators } = await readRecentActivity(
    deps.db,
    workspaceId,
  );
  if (!hasClicks) await clickLinks(deps, workspaceId);
  if (!hasRemediations) await pullCampaign(deps, workspaceId);
  if (!hasIndicators) await markThreats(deps, workspaceId, stopping);
}
