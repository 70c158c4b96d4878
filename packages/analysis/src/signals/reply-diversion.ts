import { isPublicMailProvider, isWithin } from '@mailwarden/validation';
import { haveSameOwner, hostOfAddress } from '../domains/domain-names.ts';
import { imitationFinder } from '../domains/look-alike.ts';
import type { Evidence } from '../evidence.ts';
import { circumstantial, type Finding, finding, strongest } from '../finding.ts';

function isSuspectDestination(host: string, { sender, ownDomains }: Evidence): boolean {
  const imitation = imitationFinder([sender.host, ...ownDomains])(host);
  if (imitation?.likeness === 'twin') return true;
  // A confirmed sender may be an invoicing tool or a web form, with its customer's address in
  // Reply-To.
  if (sender.isConfirmed) return false;
  const leavesOrganisation = isPublicMailProvider(host) && !isPublicMailProvider(sender.host);
  return imitation !== null || sender.claimsOwnDomain || leavesOrganisation;
}

/** A Reply-To that takes the conversation away from the apparent sender. */
export function replyDiversion(evidence: Evidence): Finding[] {
  const { message, sender, ownDomains, bulkHeader } = evidence;
  if (bulkHeader || sender.host === '') return [];

  const findings = message.replyTo.flatMap(({ address }) => {
    const host = hostOfAddress(address);
    if (host === '' || haveSameOwner(host, sender.host) || isWithin(host, ownDomains)) return [];
    const params = { replyTo: address, address: sender.address };
    return isSuspectDestination(host, evidence)
      ? [finding('replyToDiverted', params, { spearPhishing: 55, scam: 30 })]
      : [circumstantial(finding('replyToDiverted', params, { spearPhishing: 25, scam: 30 }))];
  });
  return strongest(findings);
}
