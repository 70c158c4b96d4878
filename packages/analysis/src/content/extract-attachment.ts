import { createHash } from 'node:crypto';
import { asBuffer } from '../files/bytes.ts';
import { parseMessage } from '../parsing/parse-message.ts';

interface ExtractedAttachment {
  filename: string | null;
  content: Uint8Array;
}

/**
 * The first attachment that has this SHA-256, if any. Envelopes count, because emails that were
 * stored before envelopes were opened list them as attachments.
 */
export async function extractAttachment(
  source: Uint8Array,
  sha256: string,
): Promise<{ attachment: ExtractedAttachment | null }> {
  const { attachments, envelopes } = await parseMessage(asBuffer(source));
  const found = [...attachments, ...envelopes].find(
    ({ content }) => createHash('sha256').update(content).digest('hex') === sha256,
  );
  // A copy: a view would carry its whole backing buffer out of the worker.
  const attachment = found && { filename: found.filename, content: new Uint8Array(found.content) };
  return { attachment: attachment ?? null };
}
