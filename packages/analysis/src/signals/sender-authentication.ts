import { brandOf } from '../domains/brands.ts';
import { type Evidence, isUnproven } from '../evidence.ts';
import { circumstantial, decisive, type Finding, finding } from '../finding.ts';
import { headerValue } from '../parsing/parsed-message.ts';

/** What the receiving server found out about the sender's domain. Silence counts for nothing. */
export function senderAuthentication(evidence: Evidence): Finding[] {
  const { sender, authentication, message } = evidence;
  const params = { domain: sender.host };
  if (sender.isConfirmed) return [finding('authenticated', params, {})];

  if (sender.host !== '' && isUnproven(evidence)) {
    const weights = { spam: 30, scam: 30, phishing: 20, spearPhishing: 15 };
    return [circumstantial(finding('unconfirmedSender', params, weights))];
  }

  const failedDmarc = authentication.dmarc === 'fail';
  const failedSpf = authentication.spf === 'fail' || authentication.spf === 'softfail';
  if (sender.host === '' || !(failedDmarc || failedSpf)) return [];

  // Forwarding breaks SPF and discussion lists break DKIM, through no fault of the author.
  const isClearCut = failedDmarc && headerValue(message.headers, 'list-post') === undefined;
  const phishing = isClearCut ? decisive : 50;
  if (sender.claimsOwnDomain) {
    return [finding('ownDomainSpoofed', params, { phishing, spearPhishing: 60, malware: 40 })];
  }
  const brand = sender.isPersonal ? undefined : brandOf(sender.host);
  if (brand && failedDmarc) {
    return [
      finding('brandSpoofed', { ...params, brand: brand.names[0] }, { phishing, malware: 40 }),
    ];
  }
  return failedDmarc
    ? [
        finding('dmarcFailed', params, {
          spam: 40,
          scam: 30,
          phishing: 40,
          spearPhishing: 40,
          malware: 40,
        }),
      ]
    : [finding('spfFailed', params, { spam: 30, scam: 30, phishing: 25, spearPhishing: 20 })];
}
