import iconv from 'iconv-lite';
import { untilNul } from '../../documents/ole/binary.ts';
import { hasMailHeader } from '../../files/header-block.ts';
import { readOutlookBody } from '../outlook-body.ts';
import { ansiEncoding, type CodePages, decodeHtml } from '../outlook-code-pages.ts';
import { withoutOutlookBanner } from '../outlook-headers.ts';
import type { AttachedFile } from '../parsed-message.ts';
import { isTnef } from './envelope-kinds.ts';
import {
  guidBytes,
  propertyIds as ids,
  type Properties,
  propertyTypes,
  readTnefRecords,
} from './tnef-records.ts';
import type { Unpacked } from './unpacked.ts';

/** The first of these properties that holds any text. */
type TextReader = (...propertyIds: number[]) => string;

function codePagesOf(message: Properties): CodePages {
  function numberOf(id: number): number | undefined {
    const value = message.get(id)?.value;
    return value && value.length >= 4 ? value.readUInt32LE() : undefined;
  }
  return {
    messageCodepage: numberOf(ids.codePage),
    internetCodepage: numberOf(ids.internetCodePage),
  };
}

function textReader(properties: Properties, codePages: CodePages): TextReader {
  function textOf(id: number): string {
    const property = properties.get(id);
    if (!property) return '';
    const encoding = property.type === propertyTypes.unicode ? 'utf16le' : ansiEncoding(codePages);
    return untilNul(iconv.decode(property.value, encoding));
  }
  return (...propertyIds) => propertyIds.map(textOf).find(Boolean) ?? '';
}

/** The headers that a message travelled with, less those that describe its former MIME parts. */
function travelledHeaders(text: TextReader): string[] {
  const [block = ''] = withoutOutlookBanner(text(ids.transportHeaders)).split(/\r?\n\r?\n/, 1);
  if (!hasMailHeader(Buffer.from(block))) return [];
  const fields = block.trimEnd().split(/\r?\n(?![ \t])/);
  return fields.filter((field) => !/^(?:content-|mime-version)/i.test(field));
}

/** Builds headers for a message that never left Exchange. No value can inject a header. */
function composedHeaders(text: TextReader): string[] {
  const encoded = (value: string): string => `=?utf-8?B?${Buffer.from(value).toString('base64')}?=`;
  const bracketed = (value: string): string => `<${value.replace(/[\s<>]/g, '')}>`;
  const address = text(ids.authorSmtpAddress, ids.senderSmtpAddress, ids.senderAddress);
  const messageId = text(ids.messageId);
  return [
    `From: ${encoded(text(ids.senderName))} ${bracketed(address)}`,
    `Subject: ${encoded(text(ids.subject))}`,
    ...(messageId ? [`Message-ID: ${bracketed(messageId)}`] : []),
  ];
}

/**
 * An embedded message is a TNEF stream of its own. As the body of an .eml it can be read like any
 * other attached message, and is unpacked only then.
 */
function toMessageFile(stream: Buffer): AttachedFile {
  const { message } = readTnefRecords(stream);
  const text = textReader(message, codePagesOf(message));
  const travelled = travelledHeaders(text);
  const lines = [
    ...(travelled.length > 0 ? travelled : composedHeaders(text)),
    'MIME-Version: 1.0',
    'Content-Type: application/ms-tnef; name="winmail.dat"',
    'Content-Transfer-Encoding: base64',
    '',
    stream.toString('base64').replace(/.{1,76}/g, '$&\r\n'),
  ];
  return {
    filename: `${text(ids.subject) || 'message'}.eml`,
    contentType: 'message/rfc822',
    contentId: null,
    content: Buffer.from(lines.join('\r\n')),
  };
}

function toFile(attachment: Properties, codePages: CodePages): AttachedFile {
  const data = attachment.get(ids.data);
  const isObject = data?.type === propertyTypes.object;
  // An object begins with the id of its interface.
  const content = data?.value.subarray(isObject ? guidBytes : 0) ?? Buffer.alloc(0);
  if (isObject && isTnef(content)) return toMessageFile(content);

  const text = textReader(attachment, codePages);
  return {
    filename: text(ids.longFilename, ids.shortFilename, ids.displayName) || null,
    contentType: text(ids.mimeType).toLowerCase() || 'application/octet-stream',
    contentId: text(ids.contentId).replace(/^<|>$/g, '') || null,
    content,
  };
}

/** The body and files of a winmail.dat. Never throws. */
export function unpackTnef(content: Buffer): Unpacked {
  const { message, attachments, obstacle } = readTnefRecords(content);
  const codePages = codePagesOf(message);
  const text = textReader(message, codePages);
  const html = message.get(ids.html);
  const body = readOutlookBody({
    plain: text(ids.body),
    html: html?.type === propertyTypes.binary ? decodeHtml(html.value, codePages) : text(ids.html),
    compressedRtf: message.get(ids.compressedRtf)?.value,
  });
  return {
    parts: body.parts,
    files: attachments.filter(({ size }) => size > 0).map((each) => toFile(each, codePages)),
    obstacle: obstacle ?? body.obstacle,
  };
}
