import { createIndicators } from '../modules/detection/index.ts';
import { createFollowLink } from '../modules/links/index.ts';
import { provideSampleWorkspace } from '../modules/operations/index.ts';
import type { AutoRemediation, Remediations } from '../modules/remediation/index.ts';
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
