import { createIndicators } from '../features/indicators/service.ts';
import type { AutoRemediation } from '../features/remediations/auto/service.ts';
import type { Remediations } from '../features/remediations/service.ts';
import { provideSampleWorkspace } from '../features/sample-workspace/service.ts';
import { createFollowLink } from '../features/time-of-click/follow.ts';
import type { Parts } from './parts.ts';

/** The workspace of `--demo`, with the tools that its people use. */
export function composeSampleWorkspace(
  parts: Parts,
  {
    remediations,
    autoRemediation,
  }: { remediations: Remediations; autoRemediation: AutoRemediation },
  userId: string,
): Promise<void> {
  const indicators = createIndicators({ ...parts, autoRemediation });
  const followLink = createFollowLink(parts.db);
  return provideSampleWorkspace({ ...parts, remediations, indicators, followLink }, userId);
}
