import { createHash } from 'node:crypto';
import { uniqBy } from 'es-toolkit/array';
import { decodeWords } from 'postal-mime';
import type { Evidence } from './evidence.ts';
import { repairWindows1252 } from './parsing/charsets.ts';
import { isTnef } from './parsing/envelopes/envelope-kinds.ts';
import type { AttachedFile, Header, ParsedMessage } from './parsing/parsed-message.ts';
import type { LinkTarget } from './reading/link-targets.ts';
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

function toLink({ written, url: { href }, text }: LinkTarget): Link {
  return {
    url: storableText(written, maxLength.long),
    target: href === written ? null : href.slice(0, maxLength.long),
    text: text && short(text),
  };
}

/** Past the limit one link to each host is kept first, so that padding hides no host from a search. */
function toLinks(all: readonly LinkTarget[]): Link[] {
  const links = uniqBy(all, ({ url, text }) => `${url.href} ${text}`);
  const byHost = links.length > maxCount.links ? uniqBy(links, ({ host }) => host) : [];
  const kept = new Set([...new Set([...byHost, ...links])].slice(0, maxCount.links));
  return links.filter((link) => kept.has(link)).map(toLink);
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

/** Outside Outlook, a winmail.dat that holds only a body is still shown as a file. */
function listedFiles({ attachments, envelopes }: ParsedMessage): AttachedFile[] {
  return attachments.length > 0 ? attachments : envelopes.filter(({ content }) => isTnef(content));
}

function toHeader({ name, value }: Header): Header {
  const decoded = repairWindows1252(value.includes('=?') ? decodeWords(value) : value);
  return { name: short(name), value: storableText(decoded, maxLength.long) };
}

/**
 * Cuts a message down to what is stored. Signals read the whole message, so the cut hides nothing
 * from them.
 */
export function summarise({ message, reading, delivery }: Evidence, size: number): MessageSummary {
  const { clientIp, authentication, confirmedBy, via } = delivery;
  const { checkedBy, unverifiedServer } = authentication;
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
    authentication: {
      ...authentication,
      checkedBy: checkedBy && short(checkedBy),
      unverifiedServer: unverifiedServer && short(unverifiedServer),
    },
    isSenderConfirmed: confirmedBy !== null,
    via: via && short(via),
    links: toLinks(reading.links),
    attachments: listedFiles(message).slice(0, maxCount.attachments).map(toAttachment),
    headers: message.headers.slice(0, maxCount.headers).map(toHeader),
  };
}
