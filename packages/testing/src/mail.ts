import { randomUUID } from 'node:crypto';

export interface TestMessage {
  from?: string;
  to?: string;
  subject?: string;
  html?: string;
  /** Whole lines, put above the others. */
  headers?: string[];
}

/** A message that no other call gives, with its headers in raw UTF-8. */
export function makeMessage({
  from = 'Sender <sender@supplier.example>',
  to = 'reader@company.example',
  subject = 'Hello',
  html = '<p>Hello.</p>',
  headers = [],
}: TestMessage = {}): string {
  return [
    ...headers,
    `From: ${from}`,
    `To: ${to}`,
    `Subject: ${subject}`,
    'Date: Mon, 02 Mar 2020 09:30:00 +0000',
    `Message-ID: <${randomUUID()}@supplier.example>`,
    'Content-Type: text/html; charset=utf-8',
    '',
    html,
    '',
  ].join('\n');
}

export function makeMbox(messages: string[]): string {
  return messages.map((message) => `From - Mon Mar 02 09:30:00 2020\n${message}\n`).join('');
}

/** A link that reads as one site and leads to another, which makes a message phishing. */
export const deceptiveLink =
  '<p>Verify your account: <a href="https://collect.example/a">https://www.paypal.com/signin</a></p>';
