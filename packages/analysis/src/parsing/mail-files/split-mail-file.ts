import { maxMessageBytes } from '@mailwarden/domain';
import { ByteStream } from '../../files/byte-stream.ts';
import { hasPrefix } from '../../files/bytes.ts';
import { containerProblem, isCompoundFile, isOutlookMessage } from '../../files/file-signatures.ts';
import { headerSampleBytes, looksLikeMail } from '../../files/header-block.ts';
import { isPostmark, postmarkLookahead, withoutPreamble } from '../../files/postmark.ts';
import { openSavedText } from '../../files/saved-text.ts';
import { MailError } from '../../mail-error.ts';
import type { MailFileEntry } from '../../types.ts';
import { splitMbox } from './split-mbox.ts';
import { standInFor, standInForOutlook } from './stand-in.ts';

const signatureBytes = 512;

/** Its headers may lie anywhere in it, so a .msg is held whole. Exchange sends at most 150 MB. */
const maxOutlookFileBytes = 200 * 1024 ** 2;

async function readOutlookMessage(file: ByteStream): Promise<MailFileEntry> {
  const whole = await file.readAll(maxOutlookFileBytes);
  if (whole && !isOutlookMessage(whole)) throw new MailError('NOT_MAIL');
  const source = whole && whole.length > maxMessageBytes ? standInForOutlook(whole) : whole;
  return source ? { position: 1, source } : { position: 1, problem: 'MESSAGE_TOO_LARGE' };
}

/** Apple Mail's .emlx puts the message's length on a line before it, and a property list after. */
async function skipEmlxLength(text: ByteStream): Promise<number | undefined> {
  const line = /^\d{1,10} *\r?\n/.exec((await text.peek(32)).toString('latin1'))?.[0];
  if (!line) return undefined;
  text.skip(line.length);
  return Number(line);
}

async function countBytes(text: ByteStream): Promise<number> {
  let count = 0;
  for await (const chunk of text) count += chunk.length;
  return count;
}

async function readSingleMessage(text: ByteStream): Promise<Buffer> {
  const length = await skipEmlxLength(text);
  if (!looksLikeMail(await text.peek(headerSampleBytes))) throw new MailError('NOT_MAIL');
  const source = await text.readAll(maxMessageBytes);
  if (!source) return standInFor(await text.peek(headerSampleBytes), await countBytes(text));
  const hasPropertyList = length !== undefined && hasPrefix(source, '<?xml', length);
  return hasPropertyList ? source.subarray(0, length) : source;
}

/** On the first line of a file, any "From …" will do as a postmark if mail headers follow. */
function opensMbox(head: Buffer): boolean {
  const message = withoutPreamble(head);
  return isPostmark(head) || (message.length < head.length && looksLikeMail(message));
}

async function* splitText(text: ByteStream): AsyncGenerator<MailFileEntry> {
  const head = await text.peek(postmarkLookahead);
  if (head.length === 0) throw new MailError('EMPTY_FILE');
  if (opensMbox(head)) yield* splitMbox(text);
  else yield { position: 1, source: await readSingleMessage(text) };
}

/**
 * Yields the messages of an .eml, mbox or Outlook .msg file, which it knows by content.
 * @throws {MailError} before the first entry, if the file is no mail.
 */
export async function* splitMailFile(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<MailFileEntry> {
  const file = new ByteStream(chunks);
  try {
    const head = await file.peek(signatureBytes);
    const problem = containerProblem(head);
    if (problem) throw new MailError(problem);
    if (isCompoundFile(head)) yield await readOutlookMessage(file);
    else yield* splitText(await openSavedText(file));
  } finally {
    await file.close();
  }
}
