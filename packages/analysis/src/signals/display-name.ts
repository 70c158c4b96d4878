import { type Brand, belongsTo, brandOf, brands } from '../domains/brands.ts';
import { haveSameOwner, hostOfAddress, isWithin } from '../domains/domain-names.ts';
import { isPublicMailProvider } from '../domains/mail-providers.ts';
import { skeleton } from '../domains/skeleton.ts';
import { type Evidence, isFromColleague, isFromConfirmedOrganisation } from '../evidence.ts';
import { decisive, type Finding, finding, strongest } from '../finding.ts';

const shownAddress = /[\w.+-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,8}/u;
/** Words that dress up a brand without making it another name, as "Valley Dental" would. */
const genericWords = new Set(
  `365 account accounts alert alerts assistance billing care center client clients co com compte
  customer de delivery department drive equipe express fr help id inc jp l mail no noreply
  notification notifications online prime reply securite security service services support team
  the verification workspace`.split(/\s+/),
);
const genericJapanese =
  /株式会社|カスタマー|サポート|サービス|センター|セキュリティ|カード|銀行|市場|事務局/g;

function essence(name: string): string {
  const words = name
    .normalize('NFKC')
    .replace(genericJapanese, ' ')
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, '')
    .toLowerCase()
    .split(/[^\p{L}\p{M}\d]+/u);
  return skeleton(words.filter((word) => !genericWords.has(word)).join(''));
}

const brandsByName = new Map<string, Brand>(
  brands.flatMap((brand) => brand.names.map((name) => [essence(name), brand] as const)),
);

function showsBrand({ sender }: Evidence): Finding[] {
  const brand = brandsByName.get(essence(sender.name));
  if (!brand || sender.host === '') return [];
  if (belongsTo(sender.host, brand) && !isPublicMailProvider(sender.host)) return [];
  const params = { brand: brand.names[0], address: sender.address };
  return [finding('displayNameBrand', params, { phishing: 60 })];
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
