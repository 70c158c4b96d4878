import { readFileSync } from 'node:fs';
import type { AnalysisContext } from '@mailwarden/analysis';

export interface ModernCase {
  /** The intended verdict, with the fraud type after a slash. */
  label: string;
  subject: string;
  source: Buffer;
}

/** The invented company to which every case is addressed. */
export const workspace: AnalysisContext = {
  domains: ['harbourline.example'],
  people: [
    { name: 'Helen Whitcombe', address: 'helen.whitcombe@harbourline.example' },
    { name: 'Marcus Oyelaran', address: 'marcus.oyelaran@harbourline.example' },
    { name: 'Bertrand Delorme', address: 'bertrand.delorme@harbourline.example' },
    { name: 'Anaïs Roussel', address: 'anais.roussel@harbourline.example' },
    { name: '森川 浩一', address: 'koichi.morikawa@harbourline.example' },
    { name: '西田 真由', address: 'mayu.nishida@harbourline.example' },
    { name: 'Sam Keller', address: 'sam.keller@harbourline.example' },
  ],
};

const reader = 'sam.keller@harbourline.example';
const date = 'Tue, 01 Dec 2026 09:14:49 +0000';
const anchor = /\[([^\]]+)\]\((\S+?)\)/g;
const results: Record<string, (domain: string) => string> = {
  pass: (domain) =>
    `dkim=pass header.i=@${domain}; spf=pass smtp.mailfrom=${domain}; dmarc=pass header.from=${domain}`,
  none: (domain) => `spf=none smtp.mailfrom=${domain}`,
  softfail: (domain) => `spf=softfail smtp.mailfrom=${domain}`,
  fail: (domain) => `spf=fail smtp.mailfrom=${domain}; dmarc=fail header.from=${domain}`,
};

/** A flag is a result, `list`, `reply`, `reply-to=ADDRESS` or `file=NAME`. */
function headersFor(from: string, flags: Map<string, string>): (string | false)[] {
  const domain = /@([\w.-]+)>?$/.exec(from)?.[1] ?? '';
  const result = Object.entries(results).find(([name]) => flags.has(name))?.[1] ?? results.pass;
  return [
    `Delivered-To: ${reader}`,
    `Received: from mail.${domain} (mail.${domain}. [198.51.100.7]) by mx.google.com; ${date}`,
    `Authentication-Results: mx.google.com; ${result?.(domain)}`,
    `From: ${from}`,
    `To: ${reader}`,
    `Date: ${date}`,
    `Message-ID: <case@${domain}>`,
    flags.has('list') && `List-Unsubscribe: <https://${domain}/leave>`,
    flags.has('reply') && 'In-Reply-To: <earlier@harbourline.example>',
    flags.has('reply-to') && `Reply-To: ${flags.get('reply-to')}`,
  ];
}

function toCase(block: string): ModernCase {
  const [heading = '', subject = '', ...lines] = block.split('\n');
  const [label = '', from = '', flagList = ''] = heading.split(' | ');
  const flags = new Map(flagList.split(' ').map((flag) => flag.split('=') as [string, string]));
  const body = lines.join('\n');
  const parts = [
    `Content-Type: multipart/alternative; boundary=inner\n`,
    `--inner\nContent-Type: text/plain; charset=utf-8\n\n${body.replace(anchor, '$1: $2')}`,
    `--inner\nContent-Type: text/html; charset=utf-8\n\n<p>${body.replace(anchor, '<a href="$2">$1</a>').replaceAll('\n', '<br>')}</p>`,
    '--inner--',
    flags.has('file') &&
      `--outer\nContent-Type: application/octet-stream; name="${flags.get('file')}"\n\ninert`,
  ];
  const source = [
    ...headersFor(from, flags),
    `Subject: ${subject}`,
    'MIME-Version: 1.0',
    'Content-Type: multipart/mixed; boundary=outer\n\n--outer',
    ...parts,
    '--outer--\n',
  ];
  return { label, subject, source: Buffer.from(source.filter(Boolean).join('\r\n')) };
}

/** Cases are parted by an empty line: `label | sender | flags`, the subject, then the text. */
export function readModernCases(batch: 'tuning' | 'fresh'): ModernCase[] {
  return readFileSync(new URL(`./${batch}-cases.txt`, import.meta.url), 'utf8')
    .trim()
    .split('\n\n')
    .filter((block) => !block.startsWith('#'))
    .map(toCase);
}
