import { parse } from 'tldts';
import { isWithin } from './domain-names.ts';

export interface Brand {
  /** The ways in which it signs its mail. The first is its usual name. */
  names: readonly [string, ...string[]];
  /** The first is the one that gets imitated. Its country versions are implied. */
  domains: readonly [string, ...string[]];
}

/** Brands that phishing often borrows, in the countries whose languages the product speaks. */
export const brands: readonly Brand[] = [
  { names: ['Adobe'], domains: ['adobe.com', 'adobesign.com', 'echosign.com'] },
  { names: ['Amazon', 'アマゾン'], domains: ['amazon.com', 'amazonses.com', 'amzn.to', 'a.co'] },
  { names: ['Ameli', 'Assurance Maladie'], domains: ['ameli.fr', 'assurance-maladie.fr'] },
  { names: ['American Express'], domains: ['americanexpress.com', 'aexp.com'] },
  { names: ['Apple', 'iCloud'], domains: ['apple.com', 'icloud.com', 'itunes.com'] },
  { names: ['Bank of America'], domains: ['bankofamerica.com', 'bofa.com'] },
  { names: ['BNP Paribas'], domains: ['bnpparibas.com', 'bnpparibas.net', 'mabanque.bnpparibas'] },
  { names: ['Chronopost'], domains: ['chronopost.fr'] },
  { names: ['Coinbase'], domains: ['coinbase.com'] },
  { names: ['Crédit Agricole'], domains: ['credit-agricole.fr'] },
  { names: ['DHL'], domains: ['dhl.com', 'dpdhl.com'] },
  { names: ['DocuSign'], domains: ['docusign.com', 'docusign.net'] },
  { names: ['Dropbox'], domains: ['dropbox.com', 'dropboxmail.com'] },
  { names: ['eBay'], domains: ['ebay.com'] },
  { names: ['Facebook'], domains: ['facebook.com', 'facebookmail.com', 'fb.com', 'meta.com'] },
  { names: ['FedEx'], domains: ['fedex.com'] },
  { names: ['GitHub'], domains: ['github.com'] },
  { names: ['Google', 'Gmail'], domains: ['google.com', 'goo.gl', 'g.co', 'c.gle', 'youtube.com'] },
  { names: ['Instagram'], domains: ['instagram.com', 'facebookmail.com'] },
  { names: ['La Poste', 'Colissimo'], domains: ['laposte.fr', 'laposte.info', 'colissimo.fr'] },
  { names: ['LinkedIn'], domains: ['linkedin.com', 'lnkd.in'] },
  { names: ['Mercari', 'メルカリ'], domains: ['mercari.com'] },
  {
    names: ['Microsoft', 'Office 365', 'OneDrive', 'SharePoint'],
    domains: [
      'microsoft.com',
      'aka.ms',
      'microsoftonline.com',
      'office.com',
      'office365.com',
      'onedrive.com',
      'sharepoint.com',
      'sharepointonline.com',
    ],
  },
  { names: ['MUFG', '三菱UFJ銀行'], domains: ['mufg.jp'] },
  { names: ['Netflix'], domains: ['netflix.com'] },
  { names: ['PayPal'], domains: ['paypal.com', 'paypal-communication.com', 'paypalobjects.com'] },
  { names: ['PayPay'], domains: ['paypay.ne.jp', 'paypay-card.co.jp', 'paypay-bank.co.jp'] },
  {
    names: ['Rakuten', '楽天'],
    domains: ['rakuten.co.jp', 'rakuten-card.co.jp', 'rakuten-bank.co.jp'],
  },
  { names: ['SMBC', '三井住友'], domains: ['smbc.co.jp', 'smbc-card.com', 'vpass.ne.jp'] },
  { names: ['Wells Fargo'], domains: ['wellsfargo.com'] },
  { names: ['Yamato Transport', 'ヤマト運輸'], domains: ['kuronekoyamato.co.jp'] },
];

/** Suffixes under which a large brand can be trusted to hold its own name. */
const defendedSuffix =
  /^(?:com|net|(?:com?\.)?(?:at|au|be|br|ca|ch|cn|de|dk|es|eu|fr|ie|in|it|jp|kr|me|mx|nl|no|nz|pl|pt|se|sg|tr|uk))$/;

/** The brand that holds this host, if any. */
export function brandOf(host: string): Brand | undefined {
  const { domainWithoutSuffix, publicSuffix } = parse(host, { allowPrivateDomains: true });
  const label = defendedSuffix.test(publicSuffix ?? '') ? `${domainWithoutSuffix}.` : null;
  return brands.find(
    ({ domains }) => isWithin(host, domains) || (label !== null && domains[0].startsWith(label)),
  );
}

export function belongsTo(host: string, brand: Brand): boolean {
  return isWithin(host, brand.domains) || brandOf(host) === brand;
}
