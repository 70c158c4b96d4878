import { createHash } from 'node:crypto';
import { hasPrefix } from './bytes.ts';
import { headerEnd, headerSampleBytes } from './header-block.ts';
import { outlookHeaders } from './outlook-headers.ts';

const marker = 'X-Mailwarden-Omitted: the body of this message was too large to keep\n';

/** The whole lines of a message's header, as far as they fit in a sample. */
export function headerBlockOf(message: Buffer): Buffer {
  const sample = message.subarray(0, headerSampleBytes);
  return sample.subarray(0, sample.lastIndexOf('\n', headerEnd(sample)) + 1);
}

/** What is kept of an imported message that is too large, so that it can still be logged. */
export function standInFor(start: Buffer): Buffer {
  return Buffer.concat([Buffer.from(marker), headerBlockOf(start)]);
}

/** The digest tells apart two messages whose properties are alike. Null if the file is damaged. */
export function standInForOutlook(file: Buffer): Buffer | null {
  const headers = outlookHeaders(file);
  if (!headers) return null;
  const digest = createHash('sha256').update(file).digest('hex');
  return standInFor(Buffer.concat([Buffer.from(`X-Mailwarden-File: sha256=${digest}\n`), headers]));
}

/** A sender gains nothing by forging one, since it has no body. */
export function isStandIn(source: Buffer): boolean {
  return hasPrefix(source, marker) && headerEnd(source) === source.length;
}
