import type { AnalysisContext } from '../types.ts';

export interface Mail {
  from?: string;
  dmarc?: 'pass' | 'fail' | 'none';
  header?: string;
  html?: string;
  file?: [name: string, content: string | Uint8Array];
}

export const workspace: AnalysisContext = {
  domains: ['northwind.example'],
  people: [
    { name: 'Zoé Martin', address: 'zoe@northwind.example' },
    { name: '山田 太郎', address: 'taro@northwind.example' },
  ],
};

export const colleague = { from: 'Zoé Martin <zoe@northwind.example>', dmarc: 'pass' } as const;

export function link(href: string, text: string): string {
  return `<a href="${href}">${text}</a>`;
}

function attachmentPart([name, content]: NonNullable<Mail['file']>): string {
  const type = `Content-Type: application/octet-stream; name="${name}"`;
  return `${type}\nContent-Transfer-Encoding: base64\n\n${Buffer.from(content).toString('base64')}`;
}

export function composeMail(mail: Mail): Buffer {
  const { from = 'a@shop.test', dmarc, header, html = 'Hello', file } = mail;
  const headers = [
    dmarc && `Authentication-Results: mx.test; spf=none; dmarc=${dmarc}`,
    `From: ${from}`,
    header,
    'Content-Type: multipart/mixed; boundary=b',
  ];
  const parts = [`Content-Type: text/html; charset=utf-8\n\n${html}`, file && attachmentPart(file)];
  const source = [`${headers.filter(Boolean).join('\n')}\n`, ...parts.filter(Boolean)];
  return Buffer.from(`${source.join('\n--b\n')}\n--b--\n`);
}
