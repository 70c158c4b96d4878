import type { MimeNode } from '@zone-eu/mailsplit';
import { contentHash } from '../content-hash.ts';
import { asBuffer } from '../files/bytes.ts';
import { isStandIn } from '../files/stand-in.ts';
import { MailError } from '../mail-error.ts';
import { parseMessage } from '../parsing/parse-message.ts';
import { isBodyText, joinPieces, lineEndingOf, type Piece, splitIntoPieces } from './parts.ts';

/** The sender chose it, and it is about to stand in a note of ours. */
function nameOf({ filename, contentType }: MimeNode): string {
  const name = (filename || contentType || '').replace(/[\p{C}\s]+/gu, ' ').slice(0, 120);
  return name.replaceAll('.', '[.]').replaceAll('://', '[://]');
}

/** A message that is nothing but its attachment keeps every header that does not describe it. */
function lastingHeaders(header: Buffer): string {
  const fields = header.toString('latin1').split(/(?<=\n)(?![ \t])/);
  return fields.filter((field) => !/^(content-|\r?\n$)/i.test(field)).join('');
}

function toNote(part: MimeNode, header: Buffer, notice: string, eol: string): Piece {
  const fields = [
    'Content-Type: text/plain; charset=utf-8',
    'Content-Transfer-Encoding: base64',
    'Content-Disposition: inline',
  ];
  const text = Buffer.from(`\r\n[${nameOf(part)}]\r\n${notice}\r\n`).toString('base64');
  const lines = (text.match(/.{1,76}/g) ?? []).join(eol);
  const kept = part.root ? lastingHeaders(header) : '';
  return {
    part,
    header: Buffer.from(kept + fields.join(eol) + eol + eol, 'latin1'),
    body: Buffer.from(lines + eol),
  };
}

/**
 * The message with a notice in place of each file, inline ones too, and every other byte as it was.
 * Null when it has none. The same message always gives the same copy, and no other message does.
 */
export async function stripAttachments(
  source: Uint8Array,
  notice: string,
): Promise<{ copy: Uint8Array | null }> {
  const message = asBuffer(source);
  if (isStandIn(message)) throw new MailError('MESSAGE_TOO_LARGE');
  const eol = lineEndingOf(message);
  const pieces = await splitIntoPieces(message);
  const edited = pieces.map((piece) => {
    const { part, header } = piece;
    return part && !isBodyText(part) ? toNote(part, header, notice, eol) : piece;
  });
  const isChanged = edited.some((piece, index) => piece !== pieces[index]);
  const mark = Buffer.from(`X-Mailwarden-Stripped: ${contentHash(message)}${eol}`);
  const copy = isChanged ? Buffer.concat([mark, joinPieces(edited)]) : null;

  // Two parsers can read a hostile message differently. A file that either finds must be gone.
  const { attachments } = await parseMessage(copy ?? message);
  if (attachments.length > 0) throw new MailError('MESSAGE_MALFORMED');
  return { copy: copy && new Uint8Array(copy) };
}
