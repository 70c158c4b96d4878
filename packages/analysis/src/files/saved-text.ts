import iconv from 'iconv-lite';
import { ByteStream } from './byte-stream.ts';
import { carriageReturn, hasPrefix, lineFeed, trimStart, withoutByteOrderMark } from './bytes.ts';

const sampleBytes = 1024;

function utf16Encoding(head: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (hasPrefix(head, '\xff\xfe')) return 'utf-16le';
  if (hasPrefix(head, '\xfe\xff')) return 'utf-16be';
  // Without a byte order mark: mail begins in ASCII, so every other byte is zero.
  const zeros = Array.from(head.subarray(0, 8), (byte) => (byte === 0 ? '0' : '_')).join('');
  if (zeros === '_0_0_0_0') return 'utf-16le';
  return zeros === '0_0_0_0_' ? 'utf-16be' : null;
}

async function* toUtf8(chunks: ByteStream, encoding: iconv.Encoding): AsyncGenerator<Buffer> {
  const decoder = iconv.getDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.write(chunk));
  yield Buffer.from(decoder.end() ?? '');
}

async function* toLineFeeds(chunks: ByteStream): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    yield chunk.map((byte) => (byte === carriageReturn ? lineFeed : byte));
  }
}

async function skipBlankStart(stream: ByteStream): Promise<void> {
  for (;;) {
    const head = await stream.peek(sampleBytes);
    const blank = head.length - trimStart(withoutByteOrderMark(head)).length;
    if (blank === 0) return;
    stream.skip(blank);
  }
}

/** Undoes what editors and shells do to a text file: UTF-16, a BOM, blank first lines, CR alone. */
export async function openSavedText(file: ByteStream): Promise<ByteStream> {
  const encoding = utf16Encoding(await file.peek(sampleBytes));
  const text = encoding ? new ByteStream(toUtf8(file, encoding)) : file;
  await skipBlankStart(text);

  const head = await text.peek(sampleBytes);
  // The last byte is left out, since it could be the first half of a CRLF.
  const endsLinesWithCr = head.subarray(0, -1).includes(carriageReturn) && !head.includes(lineFeed);
  return endsLinesWithCr ? new ByteStream(toLineFeeds(text)) : text;
}
