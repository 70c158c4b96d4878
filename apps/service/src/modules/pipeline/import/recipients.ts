import type { MessageSummary } from '@mailwarden/analysis';
import { domainOf } from '@mailwarden/validation';

const mostRecipients = 50;

/**
 * Who an imported message gets a row for. A file has no mailbox, so this is the address that the
 * delivering server wrote down, else the workspace's own addressees, else all of them.
 */
export function recipientsOf(message: MessageSummary, domains: readonly string[]): string[] {
  if (message.deliveredTo) return [message.deliveredTo];
  const addresses = [...message.to, ...message.cc].map(({ address }) => address).filter(Boolean);
  const own = addresses.filter((address) => domains.includes(domainOf(address)));
  const recipients = [...new Set(own.length > 0 ? own : addresses)].slice(0, mostRecipients);
  // Undisclosed recipients: the message is still logged.
  return recipients.length > 0 ? recipients : [''];
}
