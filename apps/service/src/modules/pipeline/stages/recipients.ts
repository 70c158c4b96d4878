import type { MessageSummary } from '@mailwarden/analysis';
import { domainOf } from '@mailwarden/validation';

const mostRecipients = 50;

export interface Recipients {
  logged: string[];
  /** How many more there were, past the limit. */
  omitted: number;
}

/**
 * Who an imported message gets a row for. A file has no mailbox, so this is the address that the
 * delivering server wrote down, else the workspace's own addressees, else all of them.
 */
export function recipientsOf(message: MessageSummary, domains: readonly string[]): Recipients {
  if (message.deliveredTo) return { logged: [message.deliveredTo], omitted: 0 };
  const addresses = [...message.to, ...message.cc].map(({ address }) => address).filter(Boolean);
  const own = addresses.filter((address) => domains.includes(domainOf(address)));
  const recipients = [...new Set(own.length > 0 ? own : addresses)];
  // Undisclosed recipients: the message is still logged.
  const logged = recipients.length > 0 ? recipients.slice(0, mostRecipients) : [''];
  return { logged, omitted: Math.max(0, recipients.length - mostRecipients) };
}
