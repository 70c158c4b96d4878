import PostalMime, { type Address, type Attachment, type Email } from 'postal-mime';
import { asBuffer } from '../files/bytes.ts';
import { MailError } from '../mail-error.ts';
import type { Person } from '../types.ts';
import { repairWindows1252, withUtf8Headers } from './charsets.ts';
import { parseDate } from './dates.ts';
import { type AttachedFile, headerValue, type ParsedMessage } from './parsed-message.ts';

const limits = { maxNestingDepth: 50, maxPartCount: 2000, maxHeadersSize: 2 * 1024 ** 2 };

async function parseWithinLimits(message: Buffer): Promise<Email> {
  try {
    // A forwarded message is an attachment: its sender's links are not this sender's.
    return await PostalMime.parse(message, { ...limits, forceRfc822Attachments: true });
  } catch (cause) {
    const isPastLimit = cause instanceof Error && 'code' in cause && /^EMAX/.test(`${cause.code}`);
    throw new MailError(isPastLimit ? 'MESSAGE_TOO_COMPLEX' : 'MESSAGE_MALFORMED', { cause });
  }
}

function toPeople(addresses: readonly Address[] = []): Person[] {
  return addresses
    .flatMap((entry) => entry.group ?? [entry])
    .map(({ name, address }) => ({ name: repairWindows1252(name), address: address.toLowerCase() }))
    .filter(({ name, address }) => name !== '' || address !== '');
}

function toFile({ filename, mimeType, contentId, content }: Attachment): AttachedFile {
  return {
    filename: filename && repairWindows1252(filename),
    contentType: mimeType,
    contentId: contentId?.replace(/^<|>$/g, '') ?? null,
    content: typeof content === 'string' ? Buffer.from(content) : asBuffer(new Uint8Array(content)),
  };
}

/** Reads a message in the Internet format (RFC 5322 and MIME). Envelopes stay closed. */
export async function parseMime(message: Buffer): Promise<ParsedMessage> {
  const email = await parseWithinLimits(withUtf8Headers(message));
  const headers = email.headers.map(({ originalKey, value }) => ({ name: originalKey, value }));
  const hasSubject = headerValue(headers, 'subject') !== undefined;
  return {
    headers,
    subject: hasSubject ? repairWindows1252(email.subject ?? '') : null,
    from: toPeople(email.from && [email.from])[0] ?? null,
    replyTo: toPeople(email.replyTo),
    to: toPeople(email.to),
    cc: toPeople(email.cc),
    deliveredTo: email.deliveredTo?.toLowerCase() ?? null,
    returnPath: email.returnPath?.toLowerCase() ?? null,
    messageId: email.messageId ?? null,
    sentAt: parseDate(headerValue(headers, 'date')),
    attachments: email.attachments.map(toFile),
    envelopes: [],
    unread: [],
    parts: {
      html: repairWindows1252(email.html ?? ''),
      plain: repairWindows1252(email.text ?? ''),
    },
  };
}
