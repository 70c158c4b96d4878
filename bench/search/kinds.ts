import { needles } from './mail.ts';
import { uncommonWord } from './vocabulary.ts';

/** The kinds of query. Each is an input of `emails.list`, over the whole 90 days. */
export const queryKinds: Record<string, { query?: string; sort?: string }> = {
  'No filter': {},
  'Sorted by sender': { sort: 'from' },
  Verdict: { query: 'verdict:malware' },
  'Rare sender': { query: 'from:lindqvist' },
  'Rare word': { query: needles.word },
  'Two-character Japanese word': { query: needles.japaneseWord },
  'IP range': { query: `ip:${needles.network}.0/24` },
  'Common word': { query: 'invoice' },
  'Uncommon word': { query: uncommonWord },
  'Common Japanese word': { query: '請求' },
  Recipient: { query: `to:=${needles.recipient}` },
  'Domain, less a verdict': { query: `domain:=${needles.domain} -verdict:legit` },
  Link: { query: `url:${needles.link}` },
  'File hash': { query: `hash:=${needles.file}` },
  'Large old campaign': { query: `"${needles.campaign}"` },
  'No match': { query: 'xylophone' },
};
