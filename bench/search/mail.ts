import { createHash } from 'node:crypto';
import type { Analysis, Link } from '@mailwarden/analysis';
import type { Verdict } from '@mailwarden/validation';

/** What the benchmark looks for. Each rare one is in 30 messages, whatever the size of the log. */
export const needles = {
  sender: 'k.lindqvist@nordvarme.example',
  word: 'zeppelin',
  japaneseWord: '監査',
  network: '198.51.100',
  link: 'https://secure-payroll.example/login',
  file: sha256('needle'),
  /** One message in a hundred, all in one hour eleven weeks ago. */
  campaign: 'Mailbox quota exceeded',
  recipient: recipientAt(40),
  domain: domainAt(3),
};

const rareCount = 30;
const dayMs = 86_400_000;

const commonWords =
  'Re: your the for meeting update order invoice new report and of project review weekly facture réunion votre commande rapport'.split(
    ' ',
  );
const commonJapanese = 'お知らせ ご確認 会議 請求書 について のお願い 注文 資料 報告 ご案内'.split(
  ' ',
);
const syllables =
  'ba be bri ca con da de dis el en fa for ga gi ha in jo ka la li lo ma men mi na no or pa per pro qui ra re ro sa se si sta ta ter ti tra un va ver wi'.split(
    ' ',
  );

const verdictShares: [Verdict, number][] = [
  ['legit', 0.62],
  ['lowPriority', 0.87],
  ['spam', 0.97],
  ['phishing', 0.988],
  ['scam', 0.994],
  ['malware', 0.998],
];

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

function wordAt(rank: number): string {
  const syllable = syllables[rank % syllables.length] ?? '';
  return rank < syllables.length
    ? syllable
    : syllable + wordAt(Math.floor(rank / syllables.length));
}

function japaneseAt(rank: number): string {
  return String.fromCharCode(0x4e00 + (rank % 1500), 0x5400 + ((rank * 7) % 1499));
}

function domainAt(rank: number): string {
  return `${wordAt(rank * 7 + 3000)}.example`;
}

function recipientAt(rank: number): string {
  return `${wordAt(rank + 100)}.${wordAt(rank * 13 + 2500)}@company.example`;
}

/** The same numbers on every run. */
function createRandom(): () => number {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export interface GeneratedMail {
  analysis: Analysis;
  contentHash: string;
  recipient: string;
  receivedAt: Date;
}

/**
 * Mail as 89 days of a company's would be, oldest first: words, senders and recipients follow
 * Zipf's law, a sixth is Japanese, most messages have links and one in seven has an attachment.
 */
export function* generateMail(count: number): Generator<GeneratedMail> {
  const random = createRandom();
  const zipf = (size: number): number => Math.floor(size ** random()) - 1;
  const some = <Item>(least: number, most: number, make: () => Item): Item[] =>
    Array.from({ length: least + Math.floor(random() * (most - least + 1)) }, make);
  const word = (rank = zipf(50_000)): string => commonWords[rank] ?? wordAt(rank + 30);
  const japanese = (rank = zipf(8000)): string => commonJapanese[rank] ?? japaneseAt(rank);
  const start = Date.now() - 89 * dayMs;
  const campaignStart = Math.floor(count * 0.13);

  for (let index = 0; index < count; index++) {
    const isRare = (needle: number): boolean =>
      index % Math.floor(count / rareCount) === 500 + needle;
    const isCampaign = index >= campaignStart && index < campaignStart + count / 100;
    const sender = zipf(count / 10);
    const domain = domainAt(Math.floor(sender / 8));
    const names = [wordAt(sender + 200), wordAt(sender * 3 + 2200)];
    const words =
      sender % 6 === 5 ? some(3, 7, () => japanese()).join('') : some(3, 9, () => word()).join(' ');
    const subject = [words, isRare(0) && needles.word, isRare(1) && needles.japaneseWord];
    const link = (): Link => ({
      url: `https://www.${domain}/${word()}/${sha256(`${random()}`).slice(0, 16)}`,
      text: null,
    });
    const file = {
      filename: `${word()}-${index % 997}.pdf`,
      contentType: 'application/pdf',
      size: 90_000,
    };
    const roll = random();
    const verdict = verdictShares.find(([, share]) => roll < share)?.[0] ?? 'spearPhishing';
    const contentHash = sha256(`${index}`);

    yield {
      contentHash,
      recipient: recipientAt(Math.floor(2000 * random() ** 2)),
      receivedAt: new Date(
        start +
          Math.floor(
            isCampaign ? 11.6 * dayMs + random() * 3_600_000 : (index / count) * 89 * dayMs,
          ),
      ),
      analysis: {
        verdict: isCampaign ? 'phishing' : verdict,
        fraudType: verdict === 'spearPhishing' && !isCampaign ? 'ceo' : null,
        spamLevel: verdict === 'spam' && !isCampaign ? 'medium' : null,
        lowPriorityClass: verdict === 'lowPriority' && !isCampaign ? 'newsletter' : null,
        reasons: [],
        message: {
          subject: isCampaign ? needles.campaign : subject.filter(Boolean).join(' '),
          from: {
            name: names.join(' '),
            address: isRare(2) ? needles.sender : `${names.join('.')}@${domain}`,
          },
          clientIp: isRare(3)
            ? `${needles.network}.${index % 250}`
            : `10.${sender % 251}.${(sender >> 8) % 251}.${index % 4}`,
          links: [...some(0, 4, link), ...(isRare(4) ? [{ url: needles.link, text: null }] : [])],
          attachments:
            isRare(5) || index % 7 === 0
              ? [{ ...file, sha256: isRare(5) ? needles.file : sha256(contentHash) }]
              : [],
          messageId: `<${contentHash.slice(0, 24)}@${domain}>`,
          size: 2000 + zipf(200_000),
          authentication: { spf: 'pass', dkim: 'pass', dmarc: 'pass', checkedBy: 'mx.example' },
          isSenderConfirmed: true,
          deliveredTo: null,
          returnPath: null,
          sentAt: null,
          replyTo: [],
          to: [],
          cc: [],
          headers: [],
        },
      },
    };
  }
}
