import { parse } from 'tldts';
import { haveSameOwner, isLocalAddress, isWithin } from '../domains/domain-names.ts';
import type { Evidence, LinkTarget } from '../evidence.ts';
import { decisive, type Finding, finding, strongest } from '../finding.ts';

/** In `https://bank.example@evil.example/`, all before the `@` is a user name. */
function hiddenHost({ url, host }: LinkTarget, { ownDomains }: Evidence): Finding[] {
  const shown = /^[\w.-]+/.exec(url.username)?.[0].toLowerCase() ?? '';
  // A login such as `john.doe` has a dot too, but does not end like a site.
  const readsAsSite =
    shown.startsWith('www.') ||
    isWithin(shown, ownDomains) ||
    (shown.includes('.') && parse(shown).isIcann === true);
  if (!readsAsSite || haveSameOwner(shown, host)) return [];
  return [finding('linkHidesHost', { shown, actual: host }, { phishing: decisive })];
}

function rawAddress({ host, isIpAddress }: LinkTarget): Finding[] {
  if (!isIpAddress || isLocalAddress(host)) return [];
  return [finding('linkToIpAddress', { ip: host }, { phishing: 50, spam: 30 })];
}

function lookAlikeHost(host: string, { sender, findImitation }: Evidence): Finding[] {
  const imitation = findImitation(host);
  // A sender that links to its own site has been weighed for that name already.
  if (!imitation || (haveSameOwner(host, sender.host) && findImitation(sender.host))) return [];
  const phishing = imitation.likeness === 'twin' ? decisive : 55;
  return [finding('lookAlikeLink', { domain: host, imitated: imitation.imitated }, { phishing })];
}

/** A link whose own address is made to mislead, whatever its text says. */
export function linkTarget(evidence: Evidence): Finding[] {
  const { links } = evidence;
  const hosts = new Set(links.filter((link) => !link.isIpAddress).map((link) => link.host));
  return strongest([
    ...links.flatMap((link) => [...hiddenHost(link, evidence), ...rawAddress(link)]),
    ...[...hosts].flatMap((host) => lookAlikeHost(host, evidence)),
  ]);
}
