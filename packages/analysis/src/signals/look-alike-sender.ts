import type { Evidence } from '../evidence.ts';
import { decisive, type Finding, finding } from '../finding.ts';

/** A sender's domain that imitates the workspace or a brand. Passing DMARC for it is no excuse. */
export function lookAlikeSender({ sender, findImitation }: Evidence): Finding[] {
  const imitation = findImitation(sender.host);
  if (!imitation) return [];
  return [
    finding(
      'lookAlikeSender',
      { domain: sender.host, imitated: imitation.imitated },
      {
        phishing: imitation.likeness === 'twin' ? decisive : 55,
        spearPhishing: imitation.isOwn ? 60 : 0,
      },
    ),
  ];
}
