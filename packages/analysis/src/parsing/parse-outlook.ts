import msgreader, { type FieldsData } from '@kenjiuno/msgreader';
import { asBuffer } from '../files/bytes.ts';
import { MailError } from '../mail-error.ts';
import type { Person } from '../types.ts';
import { repairWindows1252 } from './charsets.ts';
import { parseDate } from './dates.ts';
import { readOutlookBody } from './outlook-body.ts';
import { ansiEncoding, decodeHtml } from './outlook-code-pages.ts';
import { withoutOutlookBanner } from './outlook-headers.ts';
import { parseMime } from './parse-mime.ts';
import type { AttachedFile, ParsedMessage } from './parsed-message.ts';

// A CommonJS package: Node hands over its exports object, and bundlers the class inside it.
const MsgReader = (msgreader as { default?: typeof msgreader }).default ?? msgreader;

function openReader(file: ArrayBuffer, encoding?: string): msgreader {
  const reader = new MsgReader(file);
  if (encoding) reader.parserConfig = { ansiEncoding: encoding };
  return reader;
}

function readAttachment(reader: msgreader, attachment: FieldsData): AttachedFile {
  const isMessage = attachment.innerMsgContent === true;
  // A link to a file in the cloud is an attachment without content.
  const file =
    isMessage || attachment.dataId !== undefined ? reader.getAttachment(attachment) : null;
  const defaultType = isMessage ? 'application/vnd.ms-outlook' : 'application/octet-stream';
  return {
    filename: file?.fileName ?? attachment.fileNameShort ?? attachment.name ?? null,
    contentType: attachment.attachMimeTag?.toLowerCase() ?? defaultType,
    contentId: attachment.pidContentId ?? null,
    content: asBuffer(file?.content ?? new Uint8Array()),
  };
}

function readFile(file: ArrayBuffer): { fields: FieldsData; attachments: AttachedFile[] } {
  try {
    // The code page is itself a property, so it takes a first reading to learn it.
    const reader = openReader(file, ansiEncoding(openReader(file).getFileData()));
    const fields = reader.getFileData();
    if (fields.error) throw new Error(fields.error);
    const attachments = (fields.attachments ?? []).map((entry) => readAttachment(reader, entry));
    return { fields, attachments };
  } catch (cause) {
    throw new MailError('MESSAGE_MALFORMED', { cause });
  }
}

function sender(fields: FieldsData): Person | null {
  // Inside Exchange, `senderEmail` is a directory path: the last resort.
  const address =
    fields.sentRepresentingSmtpAddress ?? fields.senderSmtpAddress ?? fields.senderEmail ?? '';
  const name = fields.senderName ?? '';
  return address || name ? { name, address: address.toLowerCase() } : null;
}

function recipients(fields: FieldsData, type: 'to' | 'cc'): Person[] {
  return (fields.recipients ?? [])
    .filter(({ recipType = 'to' }) => recipType === type)
    .map(({ name = '', smtpAddress, email = '' }) => ({
      name,
      address: (smtpAddress ?? email).toLowerCase(),
    }));
}

/** Reads an Outlook .msg. The headers that it travelled with, if any, outrank its properties. */
export async function parseOutlook(file: Buffer): Promise<ParsedMessage> {
  const { fields, attachments } = readFile(new Uint8Array(file).buffer);
  const headerBlock = withoutOutlookBanner(fields.headers ?? '');
  const travelled = await parseMime(Buffer.from(headerBlock));
  const { parts, obstacle } = readOutlookBody({
    plain: fields.body ?? '',
    html: fields.bodyHtml ?? (fields.html ? decodeHtml(fields.html, fields) : ''),
    compressedRtf: fields.compressedRtf && asBuffer(fields.compressedRtf),
  });
  return {
    ...travelled,
    parts: { html: repairWindows1252(parts.html), plain: repairWindows1252(parts.plain) },
    subject: fields.subject ?? travelled.subject,
    from: travelled.from?.address ? travelled.from : sender(fields),
    to: travelled.to.length > 0 ? travelled.to : recipients(fields, 'to'),
    cc: travelled.cc.length > 0 ? travelled.cc : recipients(fields, 'cc'),
    messageId: travelled.messageId ?? fields.messageId ?? null,
    sentAt: travelled.sentAt ?? parseDate(fields.clientSubmitTime ?? fields.messageDeliveryTime),
    attachments,
    unread: obstacle ? [{ filename: 'body.rtf', obstacle }] : [],
  };
}
