import { maxMessageBytes } from '@mailwarden/domain';
import { isOutlookMessage } from '../files/file-signatures.ts';
import { hasMailHeader } from '../files/header-block.ts';
import { withoutPreamble } from '../files/postmark.ts';
import { MailError } from '../mail-error.ts';
import { openEnvelopes } from './envelopes/open-envelopes.ts';
import { joinBodies } from './join-bodies.ts';
import { isStandIn } from './mail-files/stand-in.ts';
import { parseMime } from './parse-mime.ts';
import { parseOutlook } from './parse-outlook.ts';
import type { ParsedMessage } from './parsed-message.ts';

async function parseFile(source: Buffer): Promise<ParsedMessage> {
  if (source.length > maxMessageBytes || isStandIn(source))
    throw new MailError('MESSAGE_TOO_LARGE');
  if (isOutlookMessage(source)) return parseOutlook(source);

  const message = withoutPreamble(source);
  if (!hasMailHeader(message)) throw new MailError('MESSAGE_MALFORMED');
  return parseMime(message);
}

/**
 * The message as a mail program shows it: with the body and files of its winmail.dat or its signed
 * content. The headers are always the outer ones, since only those were seen by the mail servers.
 * @throws {MailError} if the bytes cannot be read as one message.
 */
export async function parseMessage(source: Buffer): Promise<ParsedMessage> {
  const message = await parseFile(source);
  const opened = await openEnvelopes(message.attachments);
  if (!opened) return message;

  return {
    ...message,
    ...opened,
    unread: [...message.unread, ...opened.unread],
    parts: joinBodies([message.parts, opened.parts]),
  };
}
