import { isOutlookMessage } from '../files/file-signatures.ts';

/** How to name a stored message, so that a mail client opens it. */
export function describeMailFile(source: Buffer): { extension: string; contentType: string } {
  return isOutlookMessage(source)
    ? { extension: 'msg', contentType: 'application/vnd.ms-outlook' }
    : { extension: 'eml', contentType: 'message/rfc822' };
}
