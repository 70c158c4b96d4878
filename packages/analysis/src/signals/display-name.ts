import { brandNamed } from '../domains/brand-names.ts';
import { belongsTo, brandOf } from '../domains/brands.ts';
import { haveSameOwner, hostOfAddress, isWithin } from '../domains/domain-names.ts';
import { isPublicMailProvider } from '../domains/mail-providers.ts';
import { type Evidence, isFromColleague, isFromConfirmedOrganisation } from '../evidence.ts';
import { decisive, type Finding, finding, strongest } from '../finding.ts';

const shownAddress = /[\w.+-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,8}/u;

function showsBrand({ sender }: Evidence): Finding[] {
  const brand = brandNamed(sender.name);
  if (!brand || sender.host === '') return [];
  if (belongsTo(sender.host, brand) && !sender.isPersonal) return [];
  const params = { brand: brand.names[0], address: sender.address };
  return [finding('displayNameBrand', params, { phishing: 60, scam: 30 })];
}

function showsAddress(evidence: Evidence): Finding[] {
  const { sender, ownDomains } = evidence;
  const shown = shownAddress.exec(sender.name.normalize('NFKC'))?.[0] ?? '';
  const host = hostOfAddress(shown);
  if (host === '' || sender.host === '' || haveSameOwner(host, sender.host)) return [];
  // Lists and sharing services say whom they write for: "ann@example.com via Docs".
  if (/\bvia\b/i.test(sender.name) && isFromConfirmedOrganisation(evidence)) return [];

  const params = { shown, address: sender.address };
  if (isWithin(host, ownDomains)) {
    return [finding('displayNameAddress', params, { phishing: 70, spearPhishing: 60 })];
  }
  const brand = isPublicMailProvider(host) ? undefined : brandOf(host);
  if (brand && belongsTo(sender.host, brand)) return [];
  return [finding('displayNameAddress', params, { phishing: brand ? decisive : 40 })];
}

/** A display name that claims another sender. Many mail apps show nothing else. */
export function displayName(evidence: Evidence): Finding[] {
  if (isFromColleague(evidence)) return [];
  return strongest([...showsAddress(evidence), ...showsBrand(evidence)]);
}
