import { createHash } from 'node:crypto';
import { asBuffer, carriageReturn, lineFeed } from './files/bytes.ts';
import { isCompoundFile } from './files/file-signatures.ts';
import { unquoteFromLines } from './files/from-quoting.ts';
import { headerEnd } from './files/header-block.ts';
import { withoutPreamble } from './files/postmark.ts';

/** Headers in which mail stores keep their own state, and which change as mail is read or moved. */
const storeHeaderNames = [
  'content-length',
  'lines',
  'status',
  'x-account-key',
  'x-evolution(?:-source)?',
  'x-gm-(?:thrid|msgid|labels)',
  'x-gmail-labels',
  'x-imap(?:base)?',
  'x-keywords',
  'x-mailwarden-size',
  'x-mozilla-[a-z0-9-]{1,30}',
  'x-status',
  'x-uidl?',
];
const storeHeader = new RegExp(`\\n(?:${storeHeaderNames.join('|')}):`, 'gi');

function withLineFeeds(text: Buffer): Buffer {
  if (!text.includes(carriageReturn)) return text;
  const result = Buffer.allocUnsafe(text.length);
  let length = 0;
  for (let index = 0; index < text.length; index += 1) {
    const byte = text[index] ?? 0;
    if (byte !== carriageReturn) result[length++] = byte;
    else if (text[index + 1] !== lineFeed) result[length++] = lineFeed;
  }
  return result.subarray(0, length);
}

function withoutTrailingNewlines(text: Buffer): Buffer {
  return text.subarray(0, text.findLastIndex((byte) => byte !== lineFeed) + 1);
}

/** The stretches of a header block that lie between its store headers. */
function* lastingHeaders(block: Buffer): Generator<string> {
  const headers = `\n${block.toString('latin1')}`;
  const nextField = /\n(?![ \t])/g;
  let start = 0;
  for (const { index } of headers.matchAll(storeHeader)) {
    yield headers.slice(start, index);
    nextField.lastIndex = index + 1;
    start = nextField.exec(headers)?.index ?? headers.length;
  }
  yield headers.slice(start);
}

/**
 * The identity of a message, as hex SHA-256: the same in an .eml, an mbox and a Maildir. The
 * Message-ID cannot serve, because the sender chooses it.
 */
export function contentHash(source: Uint8Array): string {
  const bytes = asBuffer(source);
  const hash = createHash('sha256');
  if (isCompoundFile(bytes)) return hash.update(bytes).digest('hex');

  const text = withoutTrailingNewlines(withoutPreamble(withLineFeeds(bytes)));
  // The mbox dialects disagree on how many `>` a "From " line gets, so the hash ignores them all.
  const message = unquoteFromLines(text, Number.POSITIVE_INFINITY);
  const end = headerEnd(message);
  for (const headers of lastingHeaders(message.subarray(0, end))) hash.update(headers, 'latin1');
  return hash.update(message.subarray(end)).digest('hex');
}
