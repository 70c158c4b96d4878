import { headerValue, type ParsedMessage } from '../parsing/parsed-message.ts';

/** Mail that a server writes about other mail. Anyone can imitate one, so it excuses no lure. */
export type MailReport = 'bounce' | 'abuse' | 'dmarc';

const daemon = /^(?:mail(?:er)?[-_.]?(?:daemon|delivery)|mdaemon|post_?master|microsoftexchange)/;
const abuseDesk = /^(?:abuse|complaints?|fbl|feedback|scomp)\b/;
const nonDelivery =
  /\bun-?deliver|\bnon[- ]?(?:deliver|remis)|\bnot be delivered|\bdelivery (?:fail|status|report)|\b(?:returned|rejected|failed) mail|\bunzustellbar|配信(?:不能|エラー)/i;
/** People write these too, so they count only from a server. */
const trouble = /deliver|\bfail|\breturn|\breject|\bdelay|\berror\b|\bwarning\b|配信|エラー/i;
/** An SMTP reply that refuses or defers, or its enhanced code (RFC 3463). */
const smtpStatus = /\b[45]\.[0-7]\.\d{1,3}\b|(?:^|: )(?:55[0-4]|45[0-2]|421)[ -]/m;
const returnedHeaders = /^[ |]{0,4}(?:Return-Path|Received|DKIM-Signature|Message-ID):\s/im;
/** RFC 7489: `receiver!domain!begin!end.xml`, often packed. */
const aggregateFile = /^[^!]+![^!]+!\d+!\d+(?:![^!]+)?\.(?:xml(?:\.gz|\.zip)?|gz|zip)$/i;
const sampleLength = 20_000;

function isAggregateReport({ subject, attachments }: ParsedMessage): boolean {
  const isNamedSo = attachments.length > 0 && /\breport domain:/i.test(subject ?? '');
  return isNamedSo || attachments.some(({ filename }) => aggregateFile.test(filename ?? ''));
}

/** Older servers follow no standard, so it takes two of three signs. */
function informalReportOf(message: ParsedMessage, text: string): MailReport | null {
  const { headers, attachments, from, subject } = message;
  const address = from?.address ?? '';
  const returnsMail = (): boolean =>
    attachments.some(({ contentType }) => contentType.includes('rfc822')) ||
    returnedHeaders.test(text);
  if (abuseDesk.test(address)) return returnsMail() ? 'abuse' : null;

  const hasNoEnvelope = /^<?\s*>?$/.test(headerValue(headers, 'return-path') ?? '-');
  const isFromServer = !address.includes('@') || daemon.test(address) || hasNoEnvelope;
  const namesFailure =
    nonDelivery.test(subject ?? '') ||
    (isFromServer && trouble.test(subject ?? '')) ||
    headerValue(headers, 'x-failed-recipients') !== undefined;
  if (!isFromServer && !namesFailure) return null;
  return (isFromServer && namesFailure) || returnsMail() || smtpStatus.test(text) ? 'bounce' : null;
}

export function mailReportOf(message: ParsedMessage, text: string): MailReport | null {
  const { headers, attachments } = message;
  const types = [
    headerValue(headers, 'content-type'),
    ...attachments.map((file) => file.contentType),
  ].join();
  if (/feedback-report/i.test(types)) return 'abuse';
  if (/delivery-status|disposition-notification|^multipart\/report/i.test(types)) return 'bounce';
  return isAggregateReport(message)
    ? 'dmarc'
    : informalReportOf(message, text.slice(0, sampleLength));
}

/** Many servers paste the message that they return under their own words. */
export function partReturned(text: string): [own: string, returned: string] {
  const start = returnedHeaders.exec(text)?.index ?? text.length;
  return [text.slice(0, start), text.slice(start)];
}
