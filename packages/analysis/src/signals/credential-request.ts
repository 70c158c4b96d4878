import { haveSameOwner } from '../domains/domain-names.ts';
import type { Evidence } from '../evidence.ts';
import { circumstantial, type Finding, finding } from '../finding.ts';
import { credentialLure } from '../wording/lure-phrases.ts';

/** A push to sign in through a link. Real services write the same, so it never convicts alone. */
export function credentialRequest({ wording, links, sender }: Evidence): Finding[] {
  const phrase = links.length > 0 && wording.find(credentialLure);
  if (!phrase) return [];
  const isAccountable =
    sender.isConfirmed || links.some(({ host }) => haveSameOwner(host, sender.host));
  const phishing = isAccountable ? 50 : 60;
  return [circumstantial(finding('asksCredentials', { phrase }, { phishing }))];
}
