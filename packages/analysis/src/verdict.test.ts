import { describe, expect, it } from 'vitest';
import { analysisOf, noContext } from './testing/mail-fixtures.ts';
import type { Analysis, AnalysisContext } from './types.ts';

interface Mail {
  from?: string;
  dmarc?: 'pass' | 'fail' | 'none';
  header?: string;
  html?: string;
  file?: [name: string, content: string];
}

const workspace = {
  domains: ['northwind.example'],
  people: [
    { name: 'Zoé Martin', address: 'zoe@northwind.example' },
    { name: '山田 太郎', address: 'taro@northwind.example' },
  ],
};
const colleague = { from: 'Zoé Martin <zoe@northwind.example>', dmarc: 'pass' } as const;
const impostor = { from: '"MARTIN, Zoe" <boss@mail.test>', dmarc: 'pass' } as const;
const list = 'List-Unsubscribe: <https://shop.test/leave>';
const lure = `Please verify your account. ${link('https://elsewhere.test/', 'Continue')}`;
const pills = 'Viagra with no prescription';
const letter = 'An inheritance of 4.5 million awaits. Send your full name and the processing fee.';

function link(href: string, text: string): string {
  return `<a href="${href}">${text}</a>`;
}

function judge(mail: Mail, context: AnalysisContext = workspace): Promise<Analysis> {
  const { from = 'a@shop.test', dmarc, header, html = 'Hello', file } = mail;
  const headers = [
    dmarc && `Authentication-Results: mx.test; spf=none; dmarc=${dmarc}`,
    `From: ${from}`,
    header,
    'Content-Type: multipart/mixed; boundary=b',
  ];
  const parts = [
    `Content-Type: text/html; charset=utf-8\n\n${html}`,
    file && `Content-Type: application/octet-stream; name="${file[0]}"\n\n${file[1]}`,
  ];
  const source = [`${headers.filter(Boolean).join('\n')}\n`, ...parts.filter(Boolean)];
  return analysisOf(`${source.join('\n--b\n')}\n--b--\n`, context);
}

const paypalLink = link('https://evil.test/', 'https://www.paypal.com/');

describe.each<[string, [code: string, mail: Mail][]]>([
  [
    'phishing',
    [
      ['ownDomainSpoofed', { ...colleague, dmarc: 'fail' }],
      ['brandSpoofed', { from: 'service@paypal.com', dmarc: 'fail' }],
      ['lookAlikeSender', { from: 'a@paypa1.test', dmarc: 'pass' }],
      ['displayNameAddress', { from: '"service@paypal.com" <a@evil.test>' }],
      ['displayNameBrand', { from: 'PayPal Support <a@evil.test>', html: lure }],
      [
        'displayNameBrand',
        { from: '楽天カード <a@evil.test>', html: '本人確認 https://evil.test/' },
      ],
      ['asksCredentials', { dmarc: 'fail', html: lure }],
      ['linkTextMismatch', { html: paypalLink }],
      ['linkTextMismatch', { html: paypalLink, dmarc: 'pass' }],
      ['linkTextMismatch', { html: paypalLink, header: list }],
      ['linkTextMismatch', { html: link('https://evil.test/', 'www.bank.test') }],
      ['linkHidesHost', { html: 'https://www.paypal.com@evil.test/' }],
      ['lookAlikeLink', { html: 'https://xn--pypal-4ve.test/' }],
      ['asksCredentials', { html: 'Vérifiez votre compte : http://3221225985/' }],
    ],
  ],
  [
    'malware',
    [
      ['executableAttachment', { file: ['setup.EXE. ', 'inert'] }],
      ['disguisedAttachment', { ...colleague, file: ['invoice.pdf   .js', 'inert'] }],
      ['disguisedAttachment', { file: ['invoice\u202efdp.scr', 'inert'] }],
      ['programAsDocument', { file: ['invoice.pdf', 'MZ\0\0'] }],
    ],
  ],
  ['spam', [['spamWording', { dmarc: 'none', header: list, html: pills }]]],
  ['scam', [['advanceFeeOffer', { html: letter }]]],
  ['lowPriority', [['bulkMail', { header: list }]]],
])('%s', (verdict, cases) => {
  it.each(cases)('is first explained by %s: %j', async (code, mail) => {
    const analysis = await judge(mail);
    expect(analysis).toMatchObject({ verdict, fraudType: null });
    expect(analysis.reasons[0]?.code).toBe(code);
  });
});

describe('spear phishing', () => {
  describe.each([
    [
      'giftCard',
      'Please buy five gift cards.',
      'Achète des cartes cadeaux.',
      'ギフトカードを購入して',
    ],
    [
      'payroll',
      'Update my direct deposit.',
      'Versez mon salaire sur mon nouveau RIB.',
      '給与の振込先を変更',
    ],
    ['tax', 'Send me all W-2s.', 'Envoyez les attestations fiscales.', '源泉徴収票を送って'],
    [
      'lawyer',
      'Our attorney needs a payment.',
      'Notre avocat attend un virement.',
      '弁護士から極秘の連絡',
    ],
    [
      'banking',
      'Use our new bank details.',
      'Voici notre nouveau RIB.',
      '振込先が変更になりました',
    ],
    ['ceo', 'Make a wire transfer today.', 'Effectuez un virement.', '至急、送金してください'],
    ['initialContact', 'Are you at your desk?', 'Es-tu disponible ?', '今、お手すきですか'],
  ])('of the type %s', (fraudType, ...requests) => {
    it.each(requests)('is %j from an impostor, but not from the colleague', async (html) => {
      expect(await judge({ ...impostor, html })).toMatchObject({
        verdict: 'spearPhishing',
        fraudType,
      });
      expect(await judge({ ...colleague, html })).toMatchObject({
        verdict: 'legit',
        fraudType: null,
      });
      expect(await judge({ html })).toMatchObject({ verdict: 'legit' });
    });
  });

  it.each<Mail>([
    { from: '山田太郎 <taro@mail.test>' },
    { from: 'a@northwind-group.example', dmarc: 'pass' },
    { ...colleague, dmarc: 'fail' },
    { from: colleague.from, header: 'Reply-To: zoe@mail.test' },
    { from: 'billing@supplier.test', dmarc: 'pass', header: 'Reply-To: billing@supp1ier.test' },
  ])('is a request with the false sender %j', async (mail) => {
    const analysis = await judge({ ...mail, html: 'Use our new bank details.' });
    expect(analysis.verdict).toBe('spearPhishing');
  });
});

describe('honest mail', () => {
  const tracked = link('https://click.mailer.test/1', 'https://www.paypal.com/');
  const scanned = 'https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fpaypal.com';

  it.each<[string, Mail]>([
    ['a newsletter that counts clicks', { dmarc: 'pass', header: list, html: tracked }],
    ['the same without any results', { header: list, html: tracked }],
    [
      'a receipt that tracks its own links',
      { dmarc: 'pass', html: link('https://x.test/', 'www.shop.test') },
    ],
    ['a link rewritten by a scanner', { html: link(scanned, 'https://paypal.com') }],
    ['a brand’s short link', { html: link('https://amzn.to/1', 'amazon.com') }],
    ['a file name as link text', { html: link('https://files.test/1', 'notes.md') }],
    ['a login in a link', { html: 'https://john.doe@git.test/repo' }],
    ['a router’s address', { html: 'Verify your account at http://192.168.1.1/' }],
    ['a sign-up confirmation', { dmarc: 'pass', html: lure }],
    ['a name that contains a brand', { from: 'Apple Valley Dental <a@dental.test>', html: lure }],
    ['a colleague’s private address', impostor],
    [
      'a comment in a tracker',
      { from: 'Zoé Martin <notifications@tracker.test>', dmarc: 'pass', html: 'Are you around?' },
    ],
    [
      'a shared document',
      { from: '"zoe@northwind.example via Docs" <a@docs.test>', dmarc: 'pass', html: lure },
    ],
    [
      'a colleague through a discussion list',
      { ...colleague, dmarc: 'fail', header: 'List-Post: <mailto:l@lists.test>' },
    ],
    ['a failed check alone', { dmarc: 'fail' }],
    ['a script from a developer', { file: ['chart.min.js', 'inert'] }],
    ['a warning about a scam', { ...colleague, html: letter }],
    [
      'loud but confirmed marketing',
      { dmarc: 'pass', header: list, html: `${pills}. Act now, get rich` },
    ],
  ])('is no threat: %s', async (_name, mail) => {
    expect(['legit', 'lowPriority']).toContain((await judge(mail)).verdict);
  });
});

describe('reasons', () => {
  it('carry the evidence, and need no context', async () => {
    expect((await judge({ html: paypalLink, dmarc: 'pass' }, noContext)).reasons).toEqual([
      {
        code: 'linkTextMismatch',
        tone: 'threat',
        params: { shown: 'www.paypal.com', actual: 'evil.test' },
      },
      { code: 'authenticated', tone: 'neutral', params: { domain: 'shop.test' } },
    ]);
  });

  it('leave out wording that proved nothing', async () => {
    expect((await judge({ ...colleague, html: lure })).reasons).toMatchObject([
      { code: 'authenticated', tone: 'reassuring' },
      { code: 'nothingSuspicious', tone: 'reassuring' },
    ]);
  });

  it('keep a doubt that did not convict', async () => {
    expect((await judge({ dmarc: 'fail' })).reasons).toMatchObject([
      { code: 'dmarcFailed', tone: 'caution' },
    ]);
  });
});
