import { newAllowance } from '../documents/limits.ts';
import { decodeText, untilNul } from '../documents/ole/binary.ts';
import { openCompoundFile, type Storage } from '../documents/ole/compound-file.ts';
import { hasMailHeader } from '../files/header-block.ts';

// [MS-OXMSG]. This avoids the full .msg parser, which is only safe inside a worker.

const properties = {
  headers: ['007d'],
  subject: ['0037'],
  messageId: ['1035'],
  senderName: ['0c1a'],
  senderAddress: ['5d02', '5d01', '0c1f'],
  recipientAddress: ['39fe', '3003'],
};
const longestValue = 1000;
const mostRecipients = 100;

/** The first of these properties that is there, in Unicode or not. */
function readText({ streams }: Storage, ids: string[]): string {
  for (const id of ids) {
    const wide = streams.get(`__substg1.0_${id}001f`)?.().toString('utf16le');
    const narrow = streams.get(`__substg1.0_${id}001e`)?.();
    const text = untilNul(wide ?? (narrow ? decodeText(narrow) : ''));
    if (text) return text;
  }
  return '';
}

/** Encodes text as a MIME encoded word, so that it cannot inject a header. */
const asWord = (text: string): string =>
  `=?utf-8?B?${Buffer.from(text.slice(0, longestValue)).toString('base64')}?=`;

const inBrackets = (text: string): string =>
  `<${text.slice(0, longestValue).replace(/[\s<>]/g, '')}>`;

/** A message that never left Exchange has no headers of its own. */
function composeHeaders(message: Storage): string {
  const read = (name: keyof typeof properties): string => readText(message, properties[name]);
  const recipients = [...message.storages.values()]
    .filter(({ name }) => name.startsWith('__recip_'))
    .slice(0, mostRecipients)
    .map((recipient) => inBrackets(readText(recipient, properties.recipientAddress)));
  return [
    `From: ${asWord(read('senderName'))} ${inBrackets(read('senderAddress'))}`,
    `To: ${recipients.join(',\n ')}`,
    `Subject: ${asWord(read('subject'))}`,
    `Message-ID: ${inBrackets(read('messageId'))}`,
  ].join('\n');
}

/** The headers of an Outlook .msg, without reading its body or attachments. Null if it is damaged. */
export function outlookHeaders(file: Buffer): Buffer | null {
  try {
    const message = openCompoundFile(file, newAllowance());
    const text = withoutOutlookBanner(readText(message, properties.headers));
    const travelled = Buffer.from(`${text}\n`);
    return hasMailHeader(travelled) ? travelled : Buffer.from(`${composeHeaders(message)}\n`);
  } catch {
    return null;
  }
}

export const withoutOutlookBanner = (headers: string): string =>
  headers.replace(/^Microsoft Mail Internet Headers.*\s*/, '');
