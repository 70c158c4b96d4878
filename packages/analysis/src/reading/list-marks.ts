import type { Delivery } from '../authentication/delivery.ts';
import { type Header, headerValue } from '../parsing/parsed-message.ts';

/** The signs that a message was sent to a mailing list. */
export interface ListMarks {
  /** The header that marks the message as bulk mail. */
  bulkHeader: string | null;
  isFromDiscussionList: boolean;
}

export function bulkHeaderOf(headers: readonly Header[]): string | null {
  if (headerValue(headers, 'list-unsubscribe')) return 'List-Unsubscribe';
  if (headerValue(headers, 'list-id')) return 'List-Id';
  // Out-of-office replies and bounces also call themselves bulk, only to prevent loops.
  const isReply = /^auto-replied/i.test(headerValue(headers, 'auto-submitted') ?? '');
  const isBulk = /^(?:bulk|list)\b/i.test(headerValue(headers, 'precedence') ?? '');
  return isBulk && !isReply ? 'Precedence' : null;
}

/**
 * Reads the list headers. The workspace's own group replaces the author's with its own on every
 * message.
 */
export function listMarksOf(headers: readonly Header[], { isViaGroup }: Delivery): ListMarks {
  if (isViaGroup) return { bulkHeader: null, isFromDiscussionList: false };
  const isFromDiscussionList = headerValue(headers, 'list-post') !== undefined;
  return { bulkHeader: bulkHeaderOf(headers), isFromDiscussionList };
}
