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

/** Returns null when the relay accepted the email for every recipient. */
export type Relay = (recipients: string[], email: ReportEmail) => Promise<Fault | null>;

/** "Send now" waits for the relay, and must be answered before the gateway gives up. */
const timeouts = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

const smtpError = z.object({ code: z.string().optional(), response: z.string().optional() });

/** Keeps only the relay's response or the error code: other text may name the operator's hosts. */
function toFault(thrown: unknown): Fault {
  const { code = '', response } = smtpError.safeParse(thrown).data ?? {};
  const detail = (response ?? code).replace(/\p{Cc}+/gu, ' ').slice(0, 300);
  if (code === 'EAUTH') return { code: 'signIn', detail };
  return { code: response ? 'refused' : 'unreachable', detail };
}

export function createRelay({
  SMTP_URL: url,
  SMTP_FROM,
  MAILWARDEN_ADMIN_EMAIL,
}: Settings): Relay | null {
  if (!url) return null;
  const from = SMTP_FROM ?? { name: 'Mailwarden', address: MAILWARDEN_ADMIN_EMAIL };
  const target = new URL(url);
  for (const [name, ms] of Object.entries(timeouts)) {
    if (!target.searchParams.has(name)) target.searchParams.set(name, String(ms));
  }

  return async (recipients, email) => {
    const { createTransport } = await import('nodemailer');
    const to = recipients.map((address) => ({ name: '', address }));
    const headers = { 'Auto-Submitted': 'auto-generated' };
    try {
      const { rejected = [] } = await createTransport(target.href).sendMail({
        ...email,
        from,
        to,
        headers,
      });
      return rejected.length > 0 ? { code: 'someRefused', detail: rejected.join(', ') } : null;
    } catch (thrown) {
      return toFault(thrown);
    }
  };
}
