import { createHash } from 'node:crypto';
import { decodeWords } from 'postal-mime';
import type { Delivery } from './authentication/delivery.ts';
import type { Evidence } from './evidence.ts';
import { repairWindows1252 } from './parsing/charsets.ts';
import { distinctLinks } from './parsing/links.ts';
import type { AttachedFile, Header } from './parsing/parsed-message.ts';
import { storableText } from './storable-text.ts';
import type { Attachment, Link, MessageSummary, Person } from './types.ts';

const maxLength = { short: 320, subject: 1000, long: 2048 };
const maxCount = { people: 100, links: 200, attachments: 200, headers: 200 };

function short(text: string): string {
  return storableText(text, maxLength.short);
}

function toPerson({ name, address }: Person): Person {
  return { name: short(name), address: short(address) };
}

function toPeople(people: readonly Person[]): Person[] {
  return people.slice(0, maxCount.people).map(toPerson);
}

function toLink({ url, text }: Link): Link {
  return { url: storableText(url, maxLength.long), text: text && short(text) };
}

function toAttachment({ filename, contentType, content }: AttachedFile): Attachment {
  const hash = (algorithm: string): string => createHash(algorithm).update(content).digest('hex');
  return {
    filename: filename && short(filename),
    contentType: short(contentType),
    size: content.length,
    sha256: hash('sha256'),
    md5: hash('md5'),
    sha1: hash('sha1'),
    sha512: hash('sha512'),
  };
}

function toHeader({ name, value }: Header): Header {
  const decoded = repairWindows1252(value.includes('=?') ? decodeWords(value) : value);
  return { name: short(name), value: storableText(decoded, maxLength.long) };
}

/** Cuts a message down to what is stored. Signals read the whole of it, so nothing hides past a cut. */
export function summarise(
  { message, links }: Evidence,
  { clientIp, authentication, isSenderConfirmed }: Delivery,
  size: number,
): MessageSummary {
  const { checkedBy } = authentication;
  const found = links
    .filter(({ place }) => place !== 'body')
    .map(({ url }) => ({ url: url.href, text: null }));
  return {
    subject: message.subject && storableText(message.subject, maxLength.subject),
    from: message.from && toPerson(message.from),
    replyTo: toPeople(message.replyTo),
    to: toPeople(message.to),
    cc: toPeople(message.cc),
    deliveredTo: message.deliveredTo && short(message.deliveredTo),
    returnPath: message.returnPath && short(message.returnPath),
    messageId: message.messageId && short(message.messageId),
    sentAt: message.sentAt,
    clientIp,
    size,
    authentication: { ...authentication, checkedBy: checkedBy && short(checkedBy) },
    isSenderConfirmed,
    links: [...message.links, ...distinctLinks(found)].slice(0, maxCount.links).map(toLink),
    attachments: message.attachments.slice(0, maxCount.attachments).map(toAttachment),
    headers: message.headers.slice(0, maxCount.headers).map(toHeader),
  };
}
