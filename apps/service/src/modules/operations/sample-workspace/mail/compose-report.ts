import MailComposer from 'nodemailer/lib/mail-composer';
import { fillIn } from './details.ts';
import { ownDomain, reportMailbox } from './organisation.ts';
import type { PlannedMessage } from './plan-day.ts';
import { Random } from './random.ts';

const questions = {
  en: 'This one looks odd to me. Could you have a look?',
  fr: 'Ce message me paraît louche. Pouvez-vous y jeter un œil ?',
  ja: '不審なメールが届きました。ご確認をお願いします。',
};

/** The recipient's forward of a message, with the original attached. */
export function composeReport(
  id: string,
  planned: PlannedMessage,
  original: Buffer,
): Promise<Buffer> {
  const { recipient, script, details, arrivedAt } = planned;
  const random = new Random(`${id} report`);
  const composer = new MailComposer({
    from: { name: recipient.name, address: recipient.address },
    to: reportMailbox,
    subject: `Fwd: ${fillIn(script[0], details)}`,
    date: arrivedAt,
    messageId: `<${random.hex(24)}@${ownDomain}>`,
    baseBoundary: random.hex(16),
    newline: 'windows',
    text: questions[recipient.language],
    attachments: [{ filename: 'message.eml', contentType: 'message/rfc822', content: original }],
  });
  return composer.compile().build();
}
