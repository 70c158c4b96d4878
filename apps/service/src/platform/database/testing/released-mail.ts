// Invented, model-written mail for the installation that `write-released-site.ts` makes.

interface Draft {
  from: string;
  html: string;
  /** Whole lines. */
  headers?: string[];
  file?: { name: string; content: string };
  isUnconfirmed?: boolean;
}

const list = ['List-Unsubscribe: <https://mailer.example/leave>'];
const boss = 'Helen Marsh <helen.marsh@postbox.example>';
const link = (url: string): string => `<a href="${url}">Open</a>`;

/** Texts that share few words, so that a correction of one does not reach another. */
const texts = {
  harvest:
    'Our orchard cooperative expects apples, quinces and walnuts to ripen early. Growers should bring crates, ladders and gloves before sunrise, weather permitting.',
  choir:
    'Choir rehearsal moves into the chapel annex. Tenors practise madrigals first, sopranos join afterwards, and somebody please return those borrowed music stands.',
  lure: 'Verify your account so that the quarterly greenhouse ledger, seedling inventory, compost rota and irrigation timetable stay shared between every allotment holder.',
  pills: 'Viagra and Cialis from our online pharmacy, no prescription. Lowest prices, order now.',
};
const deceptive = (host: string): string =>
  `<a href="https://${host}/a">https://www.bank.example/signin</a>`;

export function toSource(subject: string, draft: Draft): string {
  const { from, html, headers = [], file, isUnconfirmed } = draft;
  const domain = /@([\w.-]+)/.exec(from)?.[1];
  const results = isUnconfirmed
    ? `spf=none smtp.mailfrom=${domain}`
    : `dkim=pass header.i=@${domain}; spf=pass smtp.mailfrom=${domain}; dmarc=pass header.from=${domain}`;
  const attachment = file
    ? [`--part\nContent-Type: application/octet-stream; name="${file.name}"\n\n${file.content}`]
    : [];
  return [
    `Received: from mail.${domain} (mail.${domain} [198.51.100.7]) by mx.company.example; Mon, 02 Mar 2020 09:30:00 +0000`,
    `Authentication-Results: mx.company.example; ${results}`,
    ...headers,
    `From: ${from}`,
    'To: ana@company.example',
    `Subject: ${subject}`,
    'Date: Mon, 02 Mar 2020 09:30:00 +0000',
    `Message-ID: <${encodeURIComponent(subject)}@${domain}>`,
    'Content-Type: multipart/mixed; boundary=part\n',
    `--part\nContent-Type: text/html; charset=utf-8\n\n<p>${html}</p>`,
    ...attachment,
    '--part--\n',
  ].join('\n');
}

/** Each is both delivered and imported, under subjects that say which. */
export const ofEveryVerdict: Record<string, Draft> = {
  minutes: { from: '森 葵 <aoi@supplier.example>', html: '議事録をお送りします。Merci, à lundi.' },
  newsletter: { from: 'news@weekly.example', headers: list, html: 'This week in gardening.' },
  social: {
    from: 'notify@friends.example',
    headers: list,
    html: 'Kim commented on your post, and sent you a friend request.',
  },
  travel: {
    from: 'trips@airline.example',
    headers: list,
    html: 'Your flight departs at noon. Check-in is open: print your boarding pass. Your hotel itinerary follows.',
  },
  pills: { from: 'deals@pills.example', isUnconfirmed: true, html: texts.pills },
  watches: {
    from: 'shop@watches.example',
    html: 'Replica watches, lowest prices, limited time offer. Act now, order now, risk free.',
  },
  sale: {
    from: 'shop@sale.example',
    html: 'Replica watches at our shop in town, lowest prices, order now.',
  },
  casino: {
    from: 'x83920174@casino.example',
    isUnconfirmed: true,
    html: 'ONLINE CASINO!!! FREE MONEY, VIAGRA, MAKE MONEY FAST, WORK FROM HOME, NO CREDIT CHECK!!! ACT NOW, ORDER NOW, 100% FREE. THIS IS NOT SPAM. CLICK HERE TO BE REMOVED.',
  },
  inheritance: {
    from: 'barrister@estate.example',
    html: 'You are the next of kin to an inheritance of USD 6.5 million. Send your full name, bank details and the processing fee.',
  },
  'sign-in': {
    from: 'desk@notices.example',
    html: `Verify your account: ${deceptive('a.example')}`,
  },
  transfer: {
    from: boss,
    html: 'I need an urgent wire transfer of $38,400. Keep it confidential.',
  },
  cards: { from: boss, html: 'Please buy five gift cards today and send me the codes.' },
  salary: { from: boss, html: 'I want to change my direct deposit before the next payroll.' },
  forms: { from: boss, html: 'Send me the W-2 forms of all employees today.' },
  desk: { from: boss, html: 'Are you at your desk? I need a quick favor.' },
  deal: {
    from: boss,
    html: 'Our attorney will contact you about a confidential acquisition. Do not discuss it.',
  },
  bank: {
    from: boss,
    html: 'Our bank details have changed. Please pay the invoice to our new bank account today.',
  },
  program: {
    from: 'docs@freight.example',
    html: 'See the attachment.',
    file: { name: 'bill.pdf.exe', content: 'inert' },
  },
  damaged: {
    from: 'scans@copier.example',
    html: 'Scanned for you.',
    file: { name: 'scan.zip', content: 'PK\u0003\u0004 cut short' },
  },
  encrypted: {
    from: 'pay@bureau.example',
    html: 'As agreed.',
    file: {
      name: 'slip.pdf',
      content: [
        '%PDF-1.4',
        '1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj',
        '2 0 obj<</Type/Pages/Kids[]/Count 0>>endobj',
        `3 0 obj<</Filter/Standard/V 1/R 2/P -4/O<${'ab'.repeat(32)}>/U<${'cd'.repeat(32)}>>>endobj`,
        'trailer<</Root 1 0 R/Encrypt 3 0 R/ID[<00><00>]>>',
      ].join('\n'),
    },
  },
  link: { from: 'a@one.example', html: link('https://files.example/Shared/Plan/?from=mail#top') },
  'accented link': {
    from: 'b@two.example',
    html: link('https://www.bücher.example:443/été'),
  },
  domain: { from: 'c@three.example', html: link('https://www.later.example/') },
  'reply address': {
    from: 'd@four.example',
    headers: ['Reply-To: d@replies.example'],
    html: 'Hi.',
  },
  file: { from: 'e@five.example', html: 'Notes.', file: { name: 'notes.txt', content: 'notes' } },
};

export const longLink = `https://long.example/${'page/'.repeat(50)}end`;

/** By subject. */
export const cases = {
  'For everyone': { from: 'office@landlord.example', html: 'The lift is serviced on Friday.' },
  'Judged differently': { from: boss, html: 'Are you available? Reply when you can.' },
  'Missed by ClamAV': { from: 'f@six.example', html: 'Nobody scanned this.' },
  'Under an indicator': { from: 'g@seven.example', html: link('https://standing.example/a') },
  'Newsletter under an indicator': {
    from: 'news@eight.example',
    headers: list,
    html: link('https://standing.example/b'),
  },
  'Phishing under an indicator': {
    from: 'h@nine.example',
    html: `Confirm your password: ${deceptive('standing.example')}`,
  },
  'Under a long indicator': { from: 'i@ten.example', html: link(longLink) },
  'Convicted later': { from: 'j@eleven.example', html: link('https://convicted.example/a') },
  'Spam convicted later': {
    from: 'k@twelve.example',
    isUnconfirmed: true,
    html: `${texts.pills} ${link('https://convicted.example/b')}`,
  },
  'Imported before its indicator': {
    from: 'l@thirteen.example',
    html: link('https://convicted.example/c'),
  },
  'Harvest 1': { from: 'm@orchard.example', html: texts.harvest },
  'Harvest 2': { from: 'm@orchard.example', html: `${texts.harvest} Thanks.` },
  'Harvest 3': { from: 'm@orchard.example', html: `${texts.harvest} Regards.` },
  'Harvest 4': { from: 'm@orchard.example', html: `${texts.harvest} Cheers.` },
  'Statement 1': {
    from: 'n@club.example',
    html: `Verify your account to read your statement: ${deceptive('b.example')}`,
  },
  'Statement 2': {
    from: 'n@club.example',
    html: `Verify your account to read your statement: ${deceptive('b.example')}.`,
  },
  'Statement 3': {
    from: 'n@club.example',
    html: `Verify your account to read your statement: ${deceptive('b.example')}!`,
  },
  'Ledger 1': { from: 'o@lure.example', html: `${texts.lure} ${deceptive('c.example')}` },
  'Ledger 2': { from: 'o@lure.example', html: `${texts.lure} ${link('https://c.example/a')}` },
  'Choir 1': { from: 'p@choir.example', html: texts.choir },
  'Choir 2': { from: 'p@choir.example', html: `${texts.choir} Thanks.` },
  Rewritten: { from: 'q@partner.example', html: link('https://docs.partner.example/a') },
  Blocked: { from: 'r@blocked.example', html: 'Let me in.' },
  Pending: { from: 's@pending.example', html: 'An indicator is on its way.' },
} satisfies Record<string, Draft>;
