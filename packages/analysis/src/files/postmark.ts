import { hasPrefix, lineFeed, trimStart, withoutByteOrderMark } from './bytes.ts';
import { looksLikeMail } from './header-block.ts';

// A postmark is the "From sender date" line that opens each message of an mbox.

/** How far `isPostmark` reads, from the start of the line. */
export const postmarkLookahead = 2048;

const maxLineBytes = 400;
const dated = /^From (?:"[^"]*")?\S* +[A-Z][a-z]{2} +[A-Z][a-z]{2} +\d{1,2} +\d{1,2}:\d\d/;
const undated = /^From (?:\S*\s*$|(?:-|MAILER-DAEMON|[^\s@]*@\S*)\s)/;

/**
 * Many writers leave "From " unescaped in bodies, so the word alone proves nothing: the line must
 * carry the classic date, or name a sender and be followed by mail headers.
 */
export function isPostmark(text: Buffer): boolean {
  const lineEnd = text.subarray(0, maxLineBytes).indexOf(lineFeed);
  if (lineEnd === -1) return false;
  const line = text.toString('latin1', 0, lineEnd);
  if (dated.test(line)) return true;
  return undated.test(line) && looksLikeMail(text.subarray(lineEnd + 1, postmarkLookahead));
}

/** The message itself, without a byte order mark, blank lines or a postmark before it. */
export function withoutPreamble(source: Buffer): Buffer {
  const text = trimStart(withoutByteOrderMark(source));
  // "From : someone" is an obsolete spelling of the From header.
  const opensWithPostmark =
    hasPrefix(text, 'From ') && !/^From +:/.test(text.toString('latin1', 0, maxLineBytes));
  return opensWithPostmark ? trimStart(text.subarray(text.indexOf(lineFeed) + 1)) : text;
}
