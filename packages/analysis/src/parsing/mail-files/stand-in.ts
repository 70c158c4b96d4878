import { createHash } from 'node:crypto';
import { hasPrefix } from '../../files/bytes.ts';
import { headerEnd, headerSampleBytes } from '../../files/header-block.ts';
import { outlookHeaders } from '../outlook-headers.ts';

const marker = 'X-Mailwarden-Omitted: the body of this message was too large to keep\n';
const sizeLine = /^X-Mailwarden-Size: (\d+)\n/;
/** The largest size that the log's integer column can hold. */
const largestSize = 2 ** 31 - 1;

/** The whole lines of a message's header, as far as they fit in a sample. */
export function headerBlockOf(message: Buffer): Buffer {
  const sample = message.subarray(0, headerSampleBytes);
  return sample.subarray(0, sample.lastIndexOf('\n', headerEnd(sample)) + 1);
}

/** What is kept of an imported message that is too large, so that it can still be logged. */
export function standInFor(start: Buffer, size: number): Buffer {
  const note = `${marker}X-Mailwarden-Size: ${Math.min(size, largestSize)}\n`;
  return Buffer.concat([Buffer.from(note), headerBlockOf(start)]);
}

/** The headers that a stand-in kept, and the size of its message. An older one has no size. */
export function readStandIn(standIn: Buffer): { headers: Buffer; size: number } {
  const rest = standIn.subarray(marker.length);
  const [line = '', size = standIn.length] = sizeLine.exec(rest.toString('latin1', 0, 40)) ?? [];
  return { headers: rest.subarray(line.length), size: Math.min(Number(size), largestSize) };
}

/**
 * A stand-in for an oversized .msg, with a digest to tell apart similar messages. Null if it is
 * damaged.
 */
export function standInForOutlook(file: Buffer): Buffer | null {
  const headers = outlookHeaders(file);
  if (!headers) return null;
  const digest = createHash('sha256').update(file).digest('hex');
  return standInFor(
    Buffer.concat([Buffer.from(`X-Mailwarden-File: sha256=${digest}\n`), headers]),
    file.length,
  );
}

/**
 * Whether the source is a stand-in. A sender gains nothing by forging one, since it has no body.
 */
export function isStandIn(source: Buffer): boolean {
  return hasPrefix(source, marker) && headerEnd(source) === source.length;
}
