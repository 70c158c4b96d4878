import { Resolver } from 'node:dns/promises';
import type { Examination } from '@mailwarden/analysis';
import { dayMs } from '@mailwarden/validation';

/** Keys are retired and senders move, so today's DNS would fail old mail that was honest. */
const maxAgeMs = 7 * dayMs;
/** Each signature costs a pass over the body and a DNS query, and this runs outside the pool. */
const maxSignatures = 8;
const maxHeaderBytes = 2 * 1024 ** 2;

function countSignatures(source: Uint8Array): number {
  const head = Buffer.from(source.subarray(0, maxHeaderBytes)).toString('latin1');
  return head.split(/\n\r?\n/, 1)[0]?.match(/^(?:dkim|arc-message)-signature/gim)?.length ?? 0;
}

/** Whether nobody checked the sender, and it can still be done. */
export function needsVerifying(source: Uint8Array, { message, border }: Examination): boolean {
  const ageMs = Date.now() - Date.parse(border?.receivedAt ?? '');
  return (
    message.authentication.checkedBy === null &&
    // A colleague who signed in from home would fail SPF.
    !message.isSenderConfirmed &&
    border?.isFromOutside === true &&
    ageMs < maxAgeMs &&
    countSignatures(source) <= maxSignatures
  );
}

/** Checks SPF, DKIM and DMARC, and returns the value of an Authentication-Results header. */
export async function verifySender(
  dnsServers: string,
  source: Uint8Array,
  { message, border }: Examination,
  signal: AbortSignal,
): Promise<string> {
  const { authenticate } = await import('mailauth');
  const dns = new Resolver({ timeout: 2000, tries: 2 });
  if (dnsServers !== 'system') dns.setServers(dnsServers.split(/\s*,\s*/));
  signal.addEventListener('abort', () => dns.cancel());

  const { headers } = await authenticate(Buffer.from(source), {
    ip: message.clientIp ?? undefined,
    helo: border?.greeting,
    sender: message.returnPath ?? undefined,
    mta: 'mailwarden',
    // BIMI would fetch a logo from the sender.
    disableBimi: true,
    disableArc: true,
    async resolver(name, type) {
      signal.throwIfAborted();
      return (await dns.resolve(name, type)) as string[];
    },
  });
  return /^Authentication-Results:(.*)/ms.exec(headers)?.[1] ?? '';
}
