import { contentHash } from '../content-hash.ts';
import { asBuffer } from '../files/bytes.ts';
import { visitHtml } from '../parsing/html-tokens.ts';
import { parseMessage } from '../parsing/parse-message.ts';
import { type AttachedFile, headerValue, type ParsedMessage } from '../parsing/parsed-message.ts';
import { storableText } from '../storable-text.ts';

/** What a report tells of the message that it forwards. What it does not tell is empty. */
export interface Forwarded {
  contentHash: string;
  messageId: string;
  from: string;
  subject: string;
}

const maxForwarded = 20;
const maxLength = 1000;
const forwardPrefix = /^\s*((fwd?|tr|転送)\s*[:：]\s*)+/i;

// The block that clients put above a forwarded text, in English, French and Japanese. Outlook wraps
// no line of it, and Gmail may wrap the sender before the address.
const senderLine = /^[>*\t ]*(?:from|de|差出人|送信元|送信者)[*\t \u00a0]*[:：](.*\r?\n?.*)/im;
const subjectLine = /^[>*\t ]*(?:subject|objet|sujet|件名)[*\t \u00a0]*[:：][*\t ]*(.*)/im;
const address = /[^\s<>[\]():;,"*]{1,64}@[^\s<>[\]():;,"*]{1,255}/g;

function isMessage({ contentType, filename }: AttachedFile): boolean {
  return contentType === 'message/rfc822' || /\.(eml|msg)$/i.test(filename ?? '');
}

async function readAttached({ content }: AttachedFile): Promise<Forwarded[]> {
  const message = await parseMessage(content).catch(() => null);
  if (!message) return [];
  const { messageId, from, subject } = message;
  const told = { messageId: messageId ?? '', from: from?.address ?? '', subject: subject ?? '' };
  return [{ contentHash: contentHash(content), ...told }];
}

/** A display name may itself read as an address, so the last of the line counts. */
function senderIn(text: string): string {
  const lines = (senderLine.exec(text)?.[1] ?? '').split('\n');
  const found = lines.map((line) => line.slice(0, maxLength).match(address)?.at(-1));
  return found.find(Boolean)?.toLowerCase() ?? '';
}

function linesOf(html: string): string {
  const pieces: string[] = [];
  const breakAt = (name: string): unknown => /^(br|div|p|tr|hr)$/.test(name) && pieces.push('\n');
  visitHtml(html, {
    onOpenTag: breakAt,
    onCloseTag: breakAt,
    onText: (text) => pieces.push(text.replace(/\s+/g, ' ')),
  });
  return pieces.join('');
}

function readInline({ headers, parts, subject }: ParsedMessage): Forwarded[] {
  const body = (parts.plain || linesOf(parts.html)).slice(0, 20_000);
  const parent =
    headerValue(headers, 'x-forwarded-message-id') ?? headerValue(headers, 'in-reply-to');
  const from = senderIn(body);
  const isForward = forwardPrefix.test(subject ?? '');
  if (!from && !isForward) return [];
  const told = isForward ? subject?.replace(forwardPrefix, '') : subjectLine.exec(body)?.[1];
  return [{ contentHash: '', messageId: parent ?? '', from, subject: told?.trim() ?? '' }];
}

/** The messages that a user has forwarded, as attachments or else inline. */
export async function readReport(source: Uint8Array): Promise<{ forwarded: Forwarded[] }> {
  const report = await parseMessage(asBuffer(source));
  const files = report.attachments.filter(isMessage).slice(0, maxForwarded);
  const attached = (await Promise.all(files.map(readAttached))).flat();
  const forwarded = (attached.length > 0 ? attached : readInline(report)).map((each) => ({
    contentHash: each.contentHash,
    messageId: storableText(each.messageId, maxLength),
    from: storableText(each.from, maxLength),
    subject: storableText(each.subject, maxLength),
  }));
  return { forwarded };
}
