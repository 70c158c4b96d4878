import { maxMessageBytes } from '@mailwarden/domain';
import { hasPrefix } from '../../files/bytes.ts';
import { unquoteFromLines } from '../../files/from-quoting.ts';
import { hasMailHeader, headerSampleBytes } from '../../files/header-block.ts';
import { isPostmark, postmarkLookahead, withoutPreamble } from '../../files/postmark.ts';
import type { MailFileEntry } from '../../types.ts';
import { standInFor } from './stand-in.ts';

const candidate = Buffer.from('\nFrom ');

/** The mbox format closes each message with an empty line that is not part of it. */
function withoutClosingLine(message: Buffer): Buffer {
  if (hasPrefix(message.subarray(-3), '\n\r\n')) return message.subarray(0, -2);
  return hasPrefix(message.subarray(-2), '\n\n') ? message.subarray(0, -1) : message;
}

/** Gathers one message after another, and keeps only the start of one that is too large. */
class MessageCollector {
  #parts: Buffer[] = [];
  #size = 0;
  #position = 0;

  add(part: Buffer): void {
    this.#size += part.length;
    if (part.length > 0) this.#parts.push(part);
    if (this.#size > maxMessageBytes) this.#parts = [Buffer.concat(this.#parts, headerSampleBytes)];
  }

  finish(): MailFileEntry {
    const size = this.#size;
    const stored = Buffer.concat(this.#parts);
    this.#parts = [];
    this.#size = 0;
    this.#position += 1;

    const position = this.#position;
    if (size > maxMessageBytes) {
      const start = withoutPreamble(stored);
      return { position, source: standInFor(start, size - (stored.length - start.length)) };
    }
    const source = unquoteFromLines(withoutClosingLine(withoutPreamble(stored)), 1);
    return hasMailHeader(source)
      ? { position, source }
      : { position, problem: 'MESSAGE_MALFORMED' };
  }
}

/** Yields the messages that end in `window`, and returns the bytes that cannot be judged yet. */
function* scan(
  window: Buffer,
  collector: MessageCollector,
  isLast: boolean,
): Generator<MailFileEntry, Buffer> {
  let start = 0;
  let undecided = isLast ? window.length : Math.max(0, window.length - candidate.length + 1);

  for (let at = window.indexOf(candidate); at !== -1; at = window.indexOf(candidate, at + 1)) {
    const ahead = window.subarray(at + 1, at + 1 + postmarkLookahead);
    if (!isLast && ahead.length < postmarkLookahead) {
      undecided = at;
      break;
    }
    if (!isPostmark(ahead)) continue;
    collector.add(window.subarray(start, at + 1));
    start = at + 1;
    yield collector.finish();
  }
  collector.add(window.subarray(start, undecided));
  return window.subarray(undecided);
}

/** Splits a stream that begins with a postmark, holding one message at a time. */
export async function* splitMbox(chunks: AsyncIterable<Buffer>): AsyncGenerator<MailFileEntry> {
  const collector = new MessageCollector();
  let undecided: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    undecided = yield* scan(Buffer.concat([undecided, chunk]), collector, false);
  }
  yield* scan(undecided, collector, true);
  yield collector.finish();
}
