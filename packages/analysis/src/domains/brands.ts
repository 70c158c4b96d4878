import { isWithin } from '@mailwarden/validation';
import { parse } from 'tldts';
import { remembered } from '../remembered.ts';
import { type Brand, brands } from './brand-list.ts';
import { hostAndParents } from './domain-names.ts';

/** Suffixes under which a large brand can be trusted to hold its own name. */
const defendedSuffix =
  /^(?:com|net|(?:com?\.)?(?:at|au|be|br|ca|ch|cn|de|dk|es|eu|fr|ie|in|it|jp|kr|me|mx|nl|no|nz|pl|pt|se|sg|tr|uk))$/;

const byDomain = new Map(
  brands.toReversed().flatMap((brand) => brand.domains.map((domain) => [domain, brand] as const)),
);
const byLabel = new Map(brands.map((brand) => [brand.domains[0].split('.')[0], brand]));

/** The brand that holds this host, if any. */
export const brandOf = remembered((host): Brand | undefined => {
  const listed = hostAndParents(host).find((domain) => byDomain.has(domain));
  if (listed) return byDomain.get(listed);
  const { domainWithoutSuffix, publicSuffix } = parse(host, { allowPrivateDomains: true });
  return defendedSuffix.test(publicSuffix ?? '')
    ? byLabel.get(domainWithoutSuffix ?? '')
    : undefined;
});

export function belongsTo(host: string, brand: Brand): boolean {
  return isWithin(host, brand.domains) || brandOf(host) === brand;
}
