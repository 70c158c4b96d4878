import type { Analysis } from '@mailwarden/analysis';
import type { EmailFindings } from '@mailwarden/contracts';
import { foldText } from '@mailwarden/validation';
import type { DecisionColumns } from '../../platform/database/tables/protection.ts';
import type { NewEmail } from './store.ts';

/** How one copy of a message reached us. */
export type Arrival = Pick<NewEmail, 'contentHash' | 'recipient' | 'source' | 'receivedAt'>;

export function domainOf(address: string): string {
  return address.slice(address.lastIndexOf('@') + 1);
}

function toFindings({ message, reasons }: Analysis): EmailFindings {
  return {
    reasons,
    sentAt: message.sentAt,
    messageId: message.messageId,
    returnPath: message.returnPath,
    clientIp: message.clientIp,
    size: message.size,
    headerTo: message.to,
    cc: message.cc,
    replyTo: message.replyTo,
    authentication: message.authentication,
    links: message.links,
    attachments: message.attachments,
    headers: message.headers,
  };
}

/** The row of the mail log for one message and one recipient, short of the decision on it. */
export function toLogRow(
  analysis: Analysis,
  arrival: Arrival,
): Omit<NewEmail, 'action' | keyof DecisionColumns> {
  const { message, verdict, fraudType, spamLevel, lowPriorityClass } = analysis;
  const { name = '', address = '' } = message.from ?? {};
  const subject = message.subject ?? '';
  return {
    ...arrival,
    subject,
    fromAddress: address,
    fromName: name,
    clientIp: message.clientIp,
    verdict,
    fraudType,
    spamLevel,
    lowPriorityClass,
    attachmentHashes: message.attachments.map(({ sha256 }) => sha256),
    findings: JSON.stringify(toFindings(analysis)),
    foldedSubject: foldText(subject),
    foldedFrom: foldText(address),
    foldedFromName: foldText(name),
    foldedDomain: foldText(domainOf(address)),
    foldedRecipient: foldText(arrival.recipient),
    foldedMessageId: foldText(message.messageId ?? '').replace(/^<|>$/g, ''),
    foldedUrls: message.links.map(({ url }) => foldText(url)),
    foldedFilenames: message.attachments.map(({ filename }) => foldText(filename ?? '')),
  };
}
