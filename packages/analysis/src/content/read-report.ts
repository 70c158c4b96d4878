import { contentHash } from '../content-hash.ts';
import { asBuffer } from '../files/bytes.ts';
import { parseMessage } from '../parsing/parse-message.ts';
import { type AttachedFile, headerValue, type ParsedMessage } from '../parsing/parsed-message.ts';
import { storableText } from '../storable-text.ts';

/** What a user's report says about the message that it forwards. Unknown fields are empty. */
export interface Forwarded {
  contentHash: string;
  messageId: string;
  from: string;
  subject: string;
}

const maxForwarded = 20;
const maxLength = 1000;
/** A forward or reply prefix may follow a tag that a gateway added, such as `[External]`. */
const forwardPrefix =
  /^\s*(?:\[[^\]]{1,30}\]\s*)?(?:(?:fwd?|doorst|enc|i|[iİ]lt|pd|redir\.|rv|tr|vb|videresend|vl|vs|wg|転送|转发)\s*[:：]\s*)+/i;
const replyPrefix = /^\s*(?:\[[^\]]{1,30}\]\s*)?(?:re|antw|aw|odp|r|res|rif|sv|返信|回复)\s*[:：]/i;
/** A forward separator. After `>` it is ignored, since it belongs to an earlier message. */
const forwardSeparator =
  /^[^>\n]{0,30}(?:forwarded message|message (?:transféré|réexpédié)|weitergeleitete|mensaje reenviado|転送(?:された)?メッセージ)/im;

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

async function readInline({ headers, parts, subject }: ParsedMessage): Promise<Forwarded[]> {
  const ownSubject = (subject ?? '').slice(0, maxLength);
  // Outlook writes the same block above the text that it quotes in a reply.
  const isReply = replyPrefix.test(ownSubject) && !forwardSeparator.test(parts.plain);
  if (isReply) return [];

  // Loaded late, so that a worker which reads no report compiles none of the library's patterns.
  const { readForwardedBlock } = await import('./forwarded-block.ts');
  const block = readForwardedBlock(parts);
  const isForward = forwardPrefix.test(ownSubject);
  if (!block && !isForward) return [];

  const parent =
    headerValue(headers, 'x-forwarded-message-id') ?? headerValue(headers, 'in-reply-to');
  const told = block?.subject || (isForward ? ownSubject.replace(forwardPrefix, '').trim() : '');
  return [{ contentHash: '', messageId: parent ?? '', from: block?.from ?? '', subject: told }];
}

/** The messages that a user has forwarded, as attachments or else inline. */
export async function readReport(source: Uint8Array): Promise<{ forwarded: Forwarded[] }> {
  const report = await parseMessage(asBuffer(source));
  const files = report.attachments.filter(isMessage).slice(0, maxForwarded);
  const attached = (await Promise.all(files.map(readAttached))).flat();
  const forwarded = (attached.length > 0 ? attached : await readInline(report)).map((each) => ({
    contentHash: each.contentHash,
    messageId: storableText(each.messageId, maxLength),
    from: storableText(each.from, maxLength),
    subject: storableText(each.subject, maxLength),
  }));
  return { forwarded };
}
