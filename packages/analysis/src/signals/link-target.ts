import { isWithin } from '@mailwarden/validation';
import { parse } from 'tldts';
import { haveSameOwner, isLocalAddress } from '../domains/domain-names.ts';
import type { Evidence } from '../evidence.ts';
import { circumstantial, decisive, type Finding, finding, strongest, when } from '../finding.ts';
import type { LinkTarget } from '../reading/link-targets.ts';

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
  return [finding('linkToIpAddress', { ip: host }, { phishing: 50, spam: 40 })];
}

function lookAlikeHost(host: string, { sender, findImitation }: Evidence): Finding[] {
  const imitation = findImitation(host);
  // Skip a link to the sender's own look-alike domain, which is already scored for the sender.
  if (!imitation || (haveSameOwner(host, sender.host) && findImitation(sender.host))) return [];
  const phishing = imitation.likeness === 'twin' ? decisive : 55;
  return [finding('lookAlikeLink', { domain: host, imitated: imitation.imitated }, { phishing })];
}

/** A finding that names the file or QR code that holds a link, when the link is not in the body. */
function whereabouts({ host: domain, filename, isQrCode }: LinkTarget): Finding[] {
  if (isQrCode) return [finding('linkInQrCode', { domain }, { phishing: 10 })];
  return when(filename, (filename) =>
    finding('linkInFile', { domain, filename }, { phishing: 10 }),
  );
}

/** A link whose own address is made to mislead, whatever its text says. */
export function linkTarget(evidence: Evidence): Finding[] {
  const { links } = evidence;
  const hosts = new Set(links.filter((link) => !link.isIpAddress).map((link) => link.host));
  const flaws = strongest([
    ...links.flatMap((link) => [...hiddenHost(link, evidence), ...rawAddress(link)]),
    ...[...hosts].flatMap((host) => lookAlikeHost(host, evidence)),
  ]);
  const flawed = flaws.map(({ params }) => params.actual ?? params.ip ?? params.domain);
  const link = links.find(({ host }) => flawed.includes(host));
  return [...flaws, ...(link ? whereabouts(link).map(circumstantial) : [])];
}
