import { createHash } from 'node:crypto';

/** A new MIME part, without line endings: it takes those of the message that it is put in. */
export interface Entity {
  fields: string[];
  lines: string[];
}

export function textEntity(subtype: 'plain' | 'html', text: string): Entity {
  const base64 = Buffer.from(text).toString('base64');
  return {
    fields: [
      `Content-Type: text/${subtype}; charset=utf-8`,
      'Content-Transfer-Encoding: base64',
      'Content-Disposition: inline',
    ],
    lines: base64.match(/.{1,76}/g) ?? [],
  };
}

/** The boundary is a hash of the parts, so that the same parts always give the same bytes. */
export function multipartEntity(
  subtype: 'mixed' | 'alternative',
  parts: readonly Entity[],
): Entity {
  const digest = createHash('sha256').update(JSON.stringify(parts)).digest('hex');
  const boundary = `=_${digest.slice(0, 32)}`;
  return {
    fields: [`Content-Type: multipart/${subtype}; boundary="${boundary}"`],
    lines: [
      ...parts.flatMap(({ fields, lines }) => [`--${boundary}`, ...fields, '', ...lines]),
      `--${boundary}--`,
    ],
  };
}
