import { hourMs, isPublicMailProvider } from '@mailwarden/validation';
import { timeOfReceived } from '../authentication/received.ts';
import { haveSameOwner, hostOfAddress, ownerLabel } from '../domains/domain-names.ts';
import { type Evidence, isUnchecked } from '../evidence.ts';
import { type Finding, finding, when } from '../finding.ts';
import { headerValue, isNamed } from '../parsing/parsed-message.ts';

const impossibleZone = /[+-](?:1[5-9]\d\d|[2-9]\d{3}|\d\d(?!00|30|45)\d\d)$|:\d\d(?: [AP]M)?$/;
/** How far in the future a Date may be, allowing for a wrong clock or daylight saving time. */
const maxHoursAhead = 3;
const minAddressesOfList = 5;
const providerFamilies = [
  ['gmail', 'googlemail', 'google'],
  ['hotmail', 'live', 'msn', 'outlook'],
  ['icloud', 'me', 'apple'],
];

function falseDate({ message: { headers, sentAt } }: Evidence): Finding[] {
  const date = headerValue(headers, 'date')?.trim().slice(0, 100);
  if (!date) return [];
  const receivedAt = timeOfReceived(headerValue(headers, 'received') ?? '');
  const hoursAhead = (Date.parse(sentAt ?? '') - Date.parse(receivedAt ?? '')) / hourMs;
  const isFalse = sentAt === null || impossibleZone.test(date) || hoursAhead > maxHoursAhead;
  return when(isFalse, () => finding('falseDate', { date }, { spam: 40 }));
}

function loudSubject({ message }: Evidence): Finding[] {
  const subject = (headerValue(message.headers, 'subject') ?? '').slice(0, 1000);
  // Spam pads the subject with spaces and a random code, so that each copy differs out of sight.
  const isMarked = /\S {6}\s*\S+$|^\W{0,2}adv\b/i.test(subject);
  const isShouted = /^[^a-z]*$/.test(subject) && subject.replace(/[^A-Z]/g, '').length >= 10;
  const isPushy =
    /!|\$\d|\bFREE\b/.test(subject) || headerValue(message.headers, 'x-priority')?.[0] === '1';
  const spam = (isMarked && 40) || (isShouted && 25) || (isPushy && 10);
  return when(spam, (spam) => finding('loudSubject', {}, { spam }));
}

function loudText({ message: { parts }, reading: { body } }: Evidence): Finding[] {
  const text = body.fresh + body.quoted;
  const exclamations = text.match(/!/g)?.length ?? 0;
  const signs = [
    (text.match(/\b[A-Z]{3,20}(?: [A-Z]{2,20}){2}/g)?.length ?? 0) >= 3 + text.length / 2000,
    /\bclick (?:here|below)\b/i.test(text) && text.length < 1500,
    exclamations >= 4 + text.length / 400,
    /<font [^>]{0,80}size=["']?\+?[5-7]/i.test(parts.html),
    /<font [^>]{0,80}color=["']?(?:#?ff0000|red)/i.test(parts.html),
  ].filter(Boolean).length;
  return when(signs, () => finding('loudText', {}, { spam: signs * 15 }));
}

function harvestedRecipients({ message: { to, cc, headers } }: Evidence): Finding[] {
  const addresses = [...to, ...cc].map(({ address }) => address);
  const beginnings = new Set(addresses.map((address) => address.slice(0, 2)));
  const isAlphabetical =
    addresses.length >= minAddressesOfList && beginnings.size <= addresses.length / 2;
  if (isAlphabetical) return [finding('harvestedRecipients', {}, { spam: 35 })];
  const isHidden = /undisclosed|^\s*$/i.test(headerValue(headers, 'to') ?? '');
  return when(isHidden, () => finding('hiddenRecipients', {}, { spam: 20, scam: 10 }));
}

/**
 * Flags unchecked mail from a public provider's address that passed through none of the provider's
 * servers.
 */
function borrowedProvider(evidence: Evidence): Finding[] {
  const { sender, message } = evidence;
  if (!sender.isPersonal || !isUnchecked(evidence)) return [];
  const hops = message.headers.filter((header) => isNamed(header, 'received')).slice(0, 30);
  const provider = ownerLabel(sender.host);
  const names = providerFamilies.find((family) => family.includes(provider)) ?? [provider];
  const byProvider = new RegExp(`\\bby [\\w.-]{0,100}(?:${names.join('|')})`, 'i');
  const bearsMark =
    haveSameOwner(sender.host, hostOfAddress(message.messageId?.replace('>', '') ?? '')) ||
    hops.some(({ value }) => byProvider.test(value));
  return when(hops.length > 1 && !bearsMark, () =>
    finding('borrowedProvider', { domain: sender.host }, { spam: 25, scam: 10 }),
  );
}

function removalLink({ links, sender }: Evidence): Finding[] {
  const link = links.find(
    ({ url, host }) => /remove/i.test(url.pathname) && !haveSameOwner(host, sender.host),
  );
  return when(link, ({ host }) => finding('removalLink', { domain: host }, { spam: 15 }));
}

/**
 * Flags unchecked mail that nothing ties to its sender, such as a name or a link to their own
 * domain.
 */
function facelessSender(evidence: Evidence): Finding[] {
  const { sender, links, message } = evidence;
  if (!isUnchecked(evidence)) return [];
  const isOwn = (host: string): boolean => !sender.isPersonal && haveSameOwner(host, sender.host);
  const signs = [
    sender.name === '',
    !message.messageId?.includes('@'),
    sender.isPersonal && links.length > 0,
    /[a-z]\d{3}|\d[a-z]+\d/.test(sender.address.slice(0, 64).split('@')[0] ?? ''),
    message.parts.html !== '' && !links.some(({ host }) => isOwn(host)),
    message.replyTo.some(({ address }) => isPublicMailProvider(hostOfAddress(address))),
  ].filter(Boolean).length;
  return when(signs, () =>
    finding('facelessSender', { address: sender.address }, { spam: signs * 16 }),
  );
}

/** Mass mailers send Asian and Cyrillic text without saying how it is encoded. */
function garbledText(evidence: Evidence): Finding[] {
  const isGarbled = /[\u00a1-\u00ff\ufffd]{6}/.test(
    `${evidence.sender.name} ${evidence.message.subject} ${evidence.reading.body.fresh.slice(0, 2000)}`,
  );
  return when(isGarbled && isUnchecked(evidence), () => finding('garbledText', {}, { spam: 60 }));
}

const traits = [
  garbledText,
  facelessSender,
  falseDate,
  loudSubject,
  loudText,
  harvestedRecipients,
  borrowedProvider,
  removalLink,
];

/** How spam is put together, whatever its language. */
export function spamConstruction(evidence: Evidence): Finding[] {
  return traits.flatMap((trait) => trait(evidence));
}
