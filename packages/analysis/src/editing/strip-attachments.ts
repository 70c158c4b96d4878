import type { MimeNode } from '@zone-eu/mailsplit';
import { contentHash } from '../content-hash.ts';
import { asBuffer } from '../files/bytes.ts';
import { MailError } from '../mail-error.ts';
import { openEnvelopes } from '../parsing/envelopes/open-envelopes.ts';
import { isStandIn } from '../parsing/mail-files/stand-in.ts';
import { parseMessage } from '../parsing/parse-message.ts';
import { parseMime } from '../parsing/parse-mime.ts';
import type { AttachedFile, Contents } from '../parsing/parsed-message.ts';
import { type Entity, multipartEntity, textEntity } from './entities.ts';
import { isBodyText, joinPieces, lineEndingOf, type Piece, splitIntoPieces } from './parts.ts';

interface Replacement {
  piece: Piece;
  /** False for an envelope that holds only a body. */
  hadFile: boolean;
}

/** A file's name, made safe for our notice, since the sender chose it. */
function nameOf({ filename, contentType }: MimeNode | AttachedFile): string {
  const name = (filename || contentType || '').replace(/[\p{C}\s]+/gu, ' ').slice(0, 120);
  return name.replaceAll('.', '[.]').replaceAll('://', '[://]');
}

/**
 * The headers to keep when the whole message is one attachment: all but those that describe the
 * attachment.
 */
function lastingHeaders(header: Buffer): string {
  const fields = header.toString('latin1').split(/(?<=\n)(?![ \t])/);
  return fields.filter((field) => !/^(content-|\r?\n$)/i.test(field)).join('');
}

function toNote(file: MimeNode | AttachedFile, notice: string): Entity {
  return textEntity('plain', `\r\n[${nameOf(file)}]\r\n${notice}\r\n`);
}

/** The body that an envelope held, as ordinary MIME, followed by a note for each of its files. */
function toOpenedEnvelope({ parts, attachments }: Contents, notice: string): Entity {
  const versions = (['plain', 'html'] as const)
    .filter((subtype) => parts[subtype] !== '')
    .map((subtype) => textEntity(subtype, parts[subtype]));
  const body = versions.length > 1 ? [multipartEntity('alternative', versions)] : versions;
  const entities = [...body, ...attachments.map((file) => toNote(file, notice))];
  return entities.length > 0 ? multipartEntity('mixed', entities) : textEntity('plain', '');
}

/** What a part holds, if it is an envelope of which anything could be read. */
async function openPart({ header, body }: Piece): Promise<Contents | null> {
  const entity = await parseMime(Buffer.concat([header, body])).catch(() => null);
  const opened = entity && (await openEnvelopes(entity.attachments));
  if (!opened) return null;
  const { parts, envelopes } = opened;
  return envelopes.length > 0 || parts.html !== '' || parts.plain !== '' ? opened : null;
}

async function replace(piece: Piece, notice: string, eol: string): Promise<Replacement> {
  const { part, header } = piece;
  if (!part || isBodyText(part)) return { piece, hadFile: false };

  const opened = await openPart(piece);
  const { fields, lines } = opened ? toOpenedEnvelope(opened, notice) : toNote(part, notice);
  const kept = part.root ? lastingHeaders(header) : '';
  return {
    piece: {
      part,
      header: Buffer.from(kept + fields.join(eol) + eol + eol, 'latin1'),
      body: Buffer.from(lines.join(eol) + eol),
    },
    hadFile: !opened || opened.attachments.length > 0,
  };
}

/**
 * The message with a notice in place of each file, inline ones too, and every other byte as it was.
 * A winmail.dat or signed content gives way to the body that it held, and so loses its signature.
 * Null when it has no file. The same message always gives the same copy, and no other
 * message does.
 */
export async function stripAttachments(
  source: Uint8Array,
  notice: string,
): Promise<{ copy: Uint8Array | null }> {
  const message = asBuffer(source);
  if (isStandIn(message)) throw new MailError('MESSAGE_TOO_LARGE');
  const eol = lineEndingOf(message);
  const replacements: Replacement[] = [];
  for (const piece of await splitIntoPieces(message))
    replacements.push(await replace(piece, notice, eol));
  const edited = replacements.map(({ piece }) => piece);
  const isChanged = replacements.some(({ hadFile }) => hadFile);
  const mark = Buffer.from(`X-Mailwarden-Stripped: ${contentHash(message)}${eol}`);
  const copy = isChanged ? Buffer.concat([mark, joinPieces(edited)]) : null;

  // Two parsers can read a hostile message differently. A file that either finds must be gone.
  const { attachments } = await parseMessage(copy ?? message);
  if (attachments.length > 0) throw new MailError('MESSAGE_MALFORMED');
  return { copy: copy && new Uint8Array(copy) };
}
