import { domainToASCII, domainToUnicode } from 'node:url';
import { domainOf } from '@mailwarden/validation';
import ipaddr from 'ipaddr.js';
import { getDomain } from 'tldts';
import { remembered } from '../remembered.ts';

const maxHostLength = 253;

/** In lower case and punycode. Empty for what is no host name. */
export const normalHost = remembered((host): string => {
  return domainToASCII(host.slice(-maxHostLength).replace(/\.$/, ''));
});

export function hostOfAddress(address: string): string {
  return address.includes('@') ? normalHost(domainOf(address)) : '';
}

/** The part of a host that one owner holds: `example.co.uk`, or `someone.github.io`. */
export const registrableDomain = remembered((host): string => {
  return getDomain(host, { allowPrivateDomains: true, validateHostname: false }) ?? host;
});

/** `a.b.example` gives itself, `b.example` and `example`. */
export function hostAndParents(host: string): string[] {
  const labels = host.slice(-maxHostLength).split('.');
  return labels.map((_, index) => labels.slice(index).join('.'));
}

export function haveSameOwner(host: string, other: string): boolean {
  return host !== '' && registrableDomain(host) === registrableDomain(other);
}

/** The name that an owner chose, in Unicode: `example` for `mail.example.co.uk`. */
export const ownerLabel = remembered((host): string => {
  return domainToUnicode(registrableDomain(host)).split('.')[0] ?? '';
});

const localRanges = new Set(['private', 'loopback', 'linkLocal', 'uniqueLocal', 'carrierGradeNat']);

export const isLocalAddress = remembered((ip): boolean => {
  return localRanges.has(ipaddr.process(ip).range());
});
