import { createIndicators } from '../modules/detection/indicators/service.ts';
import { createFollowLink } from '../modules/links/clicks/follow.ts';
import { provideSampleWorkspace } from '../modules/operations/sample-workspace/service.ts';
import type { AutoRemediation } from '../modules/remediation/auto/service.ts';
import type { Remediations } from '../modules/remediation/service.ts';
import type { Parts } from '../platform/parts.ts';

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
