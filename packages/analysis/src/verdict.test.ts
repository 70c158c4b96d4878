import { describe, expect, it } from 'vitest';
import { colleague, composeMail, link, type Mail, workspace } from './testing/compose-mail.ts';
import { analysisOf, noContext } from './testing/mail-fixtures.ts';
import type { Analysis, AnalysisContext } from './types.ts';

const impostor = { from: '"MARTIN, Zoe" <boss@mail.test>', dmarc: 'pass' } as const;
const list = 'List-Unsubscribe: <https://shop.test/leave>';
const lure = `Please verify your account. ${link('https://elsewhere.test/', 'Continue')}`;
const pills = 'Viagra with no prescription';
const letter = 'An inheritance of 4.5 million awaits. Send your full name and the processing fee.';

function judge(mail: Mail, context: AnalysisContext = workspace): Promise<Analysis> {
  return analysisOf(composeMail(mail), context);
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
      ['linkToIpAddress', { html: 'Vérifiez votre compte : http://3221225985/' }],
      ['lookAlikeLink', { html: 'https://www.google.com/url?q=https://paypa1.test/' }],
      [
        'linkToFreeHosting',
        { dmarc: 'pass', html: `Your invoice ${link('https://x.pages.dev/', 'Open')}` },
      ],
      ['throwawayDomain', { html: 'お荷物の配達を手続きしてください https://haiso.top/' }],
      [
        'asksCredentials',
        { from: 'IT Support <a@evil.test>', html: 'Your mailbox is full https://b.test/' },
      ],
      ['hiddenCharacters', { header: 'Subject: Secu\u200brity', html: lure }],
      ['mixedAlphabets', { header: 'Subject: Secur\u0456ty', html: lure }],
      [
        'asksCredentials',
        { dmarc: 'fail', html: lure.replace('ver', 'v<span style="display:none">x</span>er') },
      ],
      ['passwordForm', { html: `${lure}<input type=PASSWORD>` }],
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
  [
    'scam',
    [
      ['advanceFeeOffer', { html: letter }],
      ['extortion', { html: 'J’ai piraté votre PC. Payez en bitcoin ou j’écris à vos contacts.' }],
      ['callBackInvoice', { html: 'Norton renewed for $399. To cancel, call 888 555 0100.' }],
      ['investmentOffer', { html: '元本保証の仮想通貨。LINEで受付中。' }],
      ['jobOffer', { html: 'A remote job at $500 per day. Write on WhatsApp.' }],
      [
        'falseSummons',
        { html: 'Convocation judiciaire. Répondez sous 72 h, sinon mandat d’arrêt.' },
      ],
    ],
  ],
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
    [
      'a preview line padded with invisible characters',
      { html: `${'\u200c\u00a0'.repeat(50)}${lure}` },
    ],
    ['a person called Ana', { from: 'Ana <ana@shop.test>', html: 'See https://shop.test/' }],
    ['a failed check alone', { dmarc: 'fail' }],
    ['a script from a developer', { file: ['chart.min.js', 'inert'] }],
    ['a warning about a scam', { ...colleague, html: letter }],
    [
      'loud but confirmed marketing',
      {
        dmarc: 'pass',
        header: list,
        html: 'SALE!!! Order now, risk-free. Our marketing partners have more',
      },
    ],
  ])('is no threat: %s', async (_name, mail) => {
    expect(['legit', 'lowPriority']).toContain((await judge(mail)).verdict);
  });
});

describe('the kind of a verdict', () => {
  it.each([
    ['low', { dmarc: 'none', html: 'カジノなら、オンラインカジノ。完全無料' }],
    ['medium', { dmarc: 'none', html: 'オンラインカジノが完全無料。今すぐクリック' }],
    ['high', { dmarc: 'none', html: 'オンラインカジノと出会い系が完全無料 https://a.top/' }],
  ])('is %s spam', async (spamLevel, mail) => {
    expect(await judge(mail)).toMatchObject({ verdict: 'spam', spamLevel, lowPriorityClass: null });
  });

  it.each([
    ['newsletter', { header: list }],
    ['newsletter', { html: `Nos nouveautés. ${link('https://shop.test/', 'Se désabonner')}` }],
    ['social', { from: 'updates@linkedin.com', header: list }],
    ['social', { header: list, html: '新しいフォロワーがいます' }],
    ['travel', { from: 'no-reply@air.test', dmarc: 'pass', html: 'Your flight departs at 9' }],
    [null, { from: 'ann@air.test', dmarc: 'pass', html: 'Your flight departs at 9' }],
    [null, { header: `${list}\nSubject: Your receipt` }],
  ])('is the low-priority class %s for %j', async (lowPriorityClass, mail) => {
    expect(await judge(mail)).toMatchObject({ lowPriorityClass, spamLevel: null });
  });
});

describe('the token classifier', () => {
  const html = `Dear homeowner, click below for your free quote. Our lenders offer the lowest
    rates, and you will receive money back, guaranteed. ${link('https://b.test/', 'Click here')}`;
  const header = 'Received: from a.test ([192.0.2.1]) by mx.test\nTo: a@northwind.example';

  it('convicts mail that nothing vouches for, and names its words', async () => {
    const { verdict, reasons } = await judge({ header, html });
    expect(verdict).toBe('spam');
    expect(reasons[0]).toMatchObject({
      code: 'spamVocabulary',
      params: { words: expect.stringContaining('lenders') },
    });
  });

  it.each<Mail>([
    { header: `${header}\nDKIM-Signature: v=1` },
    { dmarc: 'pass' },
    { dmarc: 'none' },
  ])('does not convict the same words with %j', async (mail) =>
    expect((await judge({ ...mail, html })).verdict).toBe('legit'),
  );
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
