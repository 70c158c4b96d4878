import { randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import type { DeliveryFailure } from '@mailwarden/contracts';
import { z } from 'zod';
import type { Settings } from '../../../../platform/settings/settings.ts';

export interface ReportEmail {
  subject: string;
  text: string;
  html: string;
  attachments: { filename: string; contentType: string; content: Buffer }[];
}

export type Fault = Omit<DeliveryFailure, 'at'>;

/**
 * Returns null when the relay accepted the email for every recipient. Emails with the same `key`
 * get the same Message-ID, by which a mail system can tell a repeat.
 */
export type Relay = (
  recipients: string[],
  email: ReportEmail,
  key?: string,
) => Promise<Fault | null>;

/** "Send now" waits for the relay, and must be answered before the gateway gives up. */
const timeouts = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

const thisHost = ['localhost', '127.0.0.1', '[::1]'];

const smtpError = z.object({ code: z.string().optional(), response: z.string().optional() });

/** Keeps only the relay's response or the error code: other text may name the operator's hosts. */
function toFault(thrown: unknown): Fault {
  const { code = '', response } = smtpError.safeParse(thrown).data ?? {};
  const detail = (response ?? code).replace(/\p{Cc}+/gu, ' ').slice(0, 300);
  if (code === 'EAUTH') return { code: 'signIn', detail };
  if (code === 'ETLS') return { code: 'notEncrypted', detail };
  return { code: response ? 'refused' : 'unreachable', detail };
}

/** The name in EHLO. In a container, nodemailer would say `[127.0.0.1]`, which relays refuse. */
function ownNameOf({ PUBLIC_URL, SMTP_FROM, MAILWARDEN_ADMIN_EMAIL }: Settings): string {
  const host = PUBLIC_URL ? new URL(PUBLIC_URL).hostname : '';
  if (host.includes('.') && !isIP(host)) return host;
  const [, domain = ''] = /@([^@>\s]+)[^@]*$/.exec(SMTP_FROM ?? MAILWARDEN_ADMIN_EMAIL) ?? [];
  return domainToASCII(domain) || 'localhost';
}

function toTransportUrl(url: string, name: string): string {
  const target = new URL(url);
  for (const [option, value] of Object.entries({ ...timeouts, name })) {
    if (!target.searchParams.has(option)) target.searchParams.set(option, String(value));
  }
  // Whoever is on the path can remove the relay's offer of STARTTLS, and then read the password.
  if (target.password && !thisHost.includes(target.hostname.toLowerCase())) {
    target.searchParams.set('requireTLS', 'true');
  }
  return target.href;
}

export function createRelay(settings: Settings): Relay | null {
  const { SMTP_URL, SMTP_FROM, MAILWARDEN_ADMIN_EMAIL } = settings;
  if (!SMTP_URL) return null;
  const from = SMTP_FROM ?? { name: 'Mailwarden', address: MAILWARDEN_ADMIN_EMAIL };
  const ownName = ownNameOf(settings);
  const url = toTransportUrl(SMTP_URL, ownName);

  return async (recipients, email, key = randomUUID()) => {
    const { createTransport } = await import('nodemailer');
    try {
      const { rejected = [] } = await createTransport(url).sendMail({
        ...email,
        from,
        to: recipients.map((address) => ({ name: '', address })),
        messageId: `<${key}@${ownName}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
      return rejected.length > 0 ? { code: 'someRefused', detail: rejected.join(', ') } : null;
    } catch (thrown) {
      return toFault(thrown);
    }
  };
}
