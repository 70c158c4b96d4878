import { maxMessageBytes } from '@mailwarden/validation';
import { isOutlookMessage } from '../files/file-signatures.ts';
import { hasMailHeader } from '../files/header-block.ts';
import { withoutPreamble } from '../files/postmark.ts';
import { isStandIn } from '../files/stand-in.ts';
import { MailError } from '../mail-error.ts';
import { parseMime } from './parse-mime.ts';
import { parseOutlook } from './parse-outlook.ts';
import type { ParsedMessage } from './parsed-message.ts';

/** @throws {MailError} if the bytes cannot be read as one message. */
export async function parseMessage(source: Buffer): Promise<ParsedMessage> {
  if (source.length > maxMessageBytes || isStandIn(source))
    throw new MailError('MESSAGE_TOO_LARGE');
  if (isOutlookMessage(source)) return parseOutlook(source);

  const message = withoutPreamble(source);
  if (!hasMailHeader(message)) throw new MailError('MESSAGE_MALFORMED');
  return parseMime(message);
}
