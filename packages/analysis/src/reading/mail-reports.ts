import { isPublicMailProvider } from '@mailwarden/validation';
import { hostOfAddress } from '../domains/domain-names.ts';
import { headerValue, type ParsedMessage } from '../parsing/parsed-message.ts';

/** A server's report about other mail. Anyone can imitate one, so a lure in it still counts. */
export type MailReport = 'bounce' | 'abuse' | 'dmarc';

const daemon = /^(?:mail(?:er)?[-_.]?(?:daemon|delivery)|mdaemon|post_?master|microsoftexchange)/;
const abuseDesk = /^(?:abuse|complaints?|fbl|feedback|scomp)\b/;
/** Local parts that a public provider reserves for itself. */
const providersOwn = /^(?:staff|no-?reply)@/;
const nonDelivery =
  /\bun-?deliver|\bnon[- ]?(?:deliver|remis)|\bnot be delivered|\bdelivery (?:fail|status|report)|\b(?:returned|rejected|failed) mail|\bunzustellbar|配信(?:不能|エラー)/i;
/**
 * Words about delivery trouble. People write them too, so they count only from a server's address.
 */
const trouble = /deliver|\bfail|\breturn|\breject|\bdelay|\berror\b|\bwarning\b|配信|エラー/i;
/** An SMTP reply that refuses or defers, or its enhanced code (RFC 3463). */
const smtpStatus = /\b[45]\.[0-7]\.\d{1,3}\b|(?:^|: )(?:55[0-4]|45[0-2]|421)[ -]/m;
const returnedHeaders = /^[ |]{0,4}(?:Return-Path|Received|DKIM-Signature|Message-ID):\s/im;
const pastedHeaders = new RegExp(`${returnedHeaders.source}|^[ |]{0,4}From:\\s`, 'im');
/** RFC 7489: `receiver!domain!begin!end.xml`, often packed. */
const aggregateFile = /^[^!]+![^!]+!\d+!\d+(?:![^!]+)?\.(?:xml(?:\.gz|\.zip)?|gz|zip)$/i;
const sampleLength = 20_000;

function isAggregateReport({ subject, attachments }: ParsedMessage): boolean {
  const isNamedSo = attachments.length > 0 && /\breport domain:/i.test(subject ?? '');
  return isNamedSo || attachments.some(({ filename }) => aggregateFile.test(filename ?? ''));
}

function hasNoEnvelope({ headers }: ParsedMessage): boolean {
  return /^<?\s*>?$/.test(headerValue(headers, 'return-path') ?? '-');
}

function isFromPrivateMailbox(message: ParsedMessage): boolean {
  const address = message.from?.address ?? '';
  const isRole = [daemon, abuseDesk, providersOwn].some((role) => role.test(address));
  return !isRole && isPublicMailProvider(hostOfAddress(address)) && !hasNoEnvelope(message);
}

function contentTypesOf({ headers, attachments }: ParsedMessage): string {
  const types = attachments.map(({ contentType }) => contentType);
  return [headerValue(headers, 'content-type'), ...types].join();
}

/**
 * Whether the structure or subject, and not only the sender's name, marks the message as a
 * complaint.
 */
export function statesComplaint(message: ParsedMessage): boolean {
  return (
    /feedback-report/i.test(contentTypesOf(message)) ||
    /abus|complain|spam|phish|report|signalement|迷惑/i.test(message.subject ?? '')
  );
}

/** Older servers follow no standard, so it takes two of three signs. */
function informalReportOf(message: ParsedMessage, text: string): MailReport | null {
  const { headers, attachments, from, subject } = message;
  const address = from?.address ?? '';
  const returnsMail = (): boolean =>
    attachments.some(({ contentType }) => contentType.includes('rfc822')) ||
    returnedHeaders.test(text);
  if (abuseDesk.test(address)) return returnsMail() ? 'abuse' : null;

  const isFromServer = !address.includes('@') || daemon.test(address) || hasNoEnvelope(message);
  const namesFailure =
    nonDelivery.test(subject ?? '') ||
    (isFromServer && trouble.test(subject ?? '')) ||
    headerValue(headers, 'x-failed-recipients') !== undefined;
  if (!isFromServer && !namesFailure) return null;
  return (isFromServer && namesFailure) || returnsMail() || smtpStatus.test(text) ? 'bounce' : null;
}

export function mailReportOf(message: ParsedMessage, text: string): MailReport | null {
  if (isFromPrivateMailbox(message)) return null;
  const types = contentTypesOf(message);
  if (/feedback-report/i.test(types)) return 'abuse';
  if (/delivery-status|disposition-notification|^multipart\/report/i.test(types)) return 'bounce';
  return isAggregateReport(message)
    ? 'dmarc'
    : informalReportOf(message, text.slice(0, sampleLength));
}

/**
 * Splits a bounce into the server's own text and the returned message pasted below it with its
 * headers.
 */
export function partReturned(text: string): [own: string, returned: string] {
  const start = text.search(pastedHeaders);
  const rest = start === -1 ? '' : text.slice(start);
  const isMessage = /\bFrom:\s/i.test(rest) && /\b(?:To|Subject|Date):\s/i.test(rest);
  return isMessage ? [text.slice(0, start), rest] : [text, ''];
}

/**
 * Splits a subject such as `Undeliverable: Our offer` into the server's prefix and the original
 * subject.
 */
export function partSubject(subject: string): [own: string, returned: string] {
  const [, own = '', returned = ''] = /^([^:：]{1,60})[:：](.*)/s.exec(subject) ?? [];
  return nonDelivery.test(own) ? [own, returned] : [subject, ''];
}
