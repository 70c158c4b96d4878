import { createHash } from 'node:crypto';
import { maxIndicatorLength } from '@mailwarden/domain';
import { hostAndParents, hostOfAddress } from './domains/domain-names.ts';
import type { Evidence } from './evidence.ts';

export const maxObservedLinks = 5000;
/** A host can have over a hundred labels, and each parent would be stored and indexed. */
const maxParentLabels = 5;

function hostObservables(host: string): string[] {
  const names = hostAndParents(host);
  return [...names.slice(0, 1), ...names.slice(1).slice(-maxParentLabels)];
}

/** Without what does not change the page: scheme, login, fragment and a final slash. */
export function normalLink(url: URL): string {
  const host = url.host.replace(/\.(?=:|$)/, '');
  return `${host}${url.pathname.replace(/(?<=.)\/$/, '')}${url.search}`;
}

/** An indicator without a query matches its page with any query. */
export function linkObservables(url: URL): string[] {
  const link = normalLink(url);
  const whole = link.slice(0, maxIndicatorLength);
  return [whole, whole.split('?', 1).join('')];
}

/** The three kinds cannot be confused: a link has a slash, a domain a dot, and a hash neither. */
export function observablesOf({ reading, sender, message }: Evidence): string[] {
  const { links, files } = reading;
  const replyHosts = message.replyTo.slice(0, 10).map(({ address }) => hostOfAddress(address));
  const observed = links.slice(0, maxObservedLinks);
  const hosts = new Set([sender.host, ...replyHosts, ...observed.map(({ host }) => host)]);
  const names = [
    ...[...hosts].flatMap(hostObservables),
    ...observed.flatMap(({ url }) => linkObservables(url)),
  ];
  const hashes = [...files, ...message.envelopes]
    .filter(({ content }) => content.length > 0)
    .map(({ content }) => createHash('sha256').update(content).digest('hex'));
  return [...new Set([...names.filter((name) => /[./]/.test(name)), ...hashes])];
}
