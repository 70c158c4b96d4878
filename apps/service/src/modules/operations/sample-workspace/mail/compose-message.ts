import type { Language } from '@mailwarden/validation';
import MailComposer from 'nodemailer/lib/mail-composer';
import type Mail from 'nodemailer/lib/mailer';
import { attachmentContent, invitation } from './attachments.ts';
import { deliveryHeaders, senderDomain } from './delivery-headers.ts';
import { type Details, fillIn } from './details.ts';
import type { PlannedMessage } from './plan-day.ts';
import { Random } from './random.ts';
import type { Setting } from './storyline.ts';

const letters: Record<Language, string> = {
  en: 'Hello {reader},\n\n{body}\n\nBest regards,\n{writer}',
  fr: 'Bonjour {reader},\n\n{body}\n\nCordialement,\n{writer}',
  ja: '{reader}様\n\n{body}\n\nよろしくお願いいたします。\n{writer}',
};

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Plain text, with an HTML version when there is a button to show. */
function bodies(planned: PlannedMessage): { text: string; html?: string } {
  const { script, setting, details, recipient, language } = planned;
  const [, body, button] = script;
  const names: Details = { reader: recipient.familiarName, writer: setting.from.name };
  const letter = (text: string): string => fillIn(letters[language], { ...names, body: text });
  const text = fillIn(body, details);
  if (!button || !setting.link) return { text: letter(text) };

  const url = fillIn(setting.link, details);
  const anchor = `<a href="${escapeHtml(url)}">${escapeHtml(fillIn(button, details))}</a>`;
  const paragraphs = letter(`${escapeHtml(text)}\n\n${anchor}`)
    .split('\n\n')
    .map((paragraph) => `<p>${paragraph.replaceAll('\n', '<br>')}</p>`);
  return {
    text: letter(`${text}\n\n${url}`),
    html: `<html lang="${language}"><body>\n${paragraphs.join('\n')}\n</body></html>`,
  };
}

function invitationBodies(id: string, planned: PlannedMessage): Mail.Options {
  const { script, setting, details, arrivedAt } = planned;
  const summary = fillIn(script[0], details);
  const description = fillIn(`${script[1]} ${setting.link}`, details);
  const content = invitation(id, arrivedAt, summary, description);
  return { text: summary, attachments: [{ filename: 'invite.ics', content }] };
}

/** A group puts its own address in From, and the author's in Reply-To. */
function senders({ from: { name, address }, replyTo, group }: Setting): Mail.Options {
  if (!group) return { from: { name, address }, replyTo };
  const from = { name: `'${name}' via ${group.name}`, address: group.address };
  return { from, replyTo: { name, address } };
}

/**
 * Builds the message. Every value that the composer would take from chance or the clock is fixed.
 */
export async function composeMessage(id: string, planned: PlannedMessage): Promise<Buffer> {
  const { script, setting, details, recipient, arrivedAt } = planned;
  const random = new Random(id);
  const domain = senderDomain(setting);
  const filename = setting.filename && fillIn(setting.filename, details);
  const composer = new MailComposer({
    ...senders(setting),
    to: setting.group ?? { name: recipient.name, address: recipient.address },
    subject: fillIn(script[0], details),
    date: new Date(arrivedAt.getTime() - random.integer(1, 20) * 1000),
    messageId: `<${random.hex(24)}@${domain}>`,
    baseBoundary: random.hex(16),
    newline: 'windows',
    headers: setting.isBulk ? { 'List-Unsubscribe': `<https://${domain}/unsubscribe>` } : {},
    attachments: filename ? [{ filename, content: attachmentContent(filename, details) }] : [],
    ...(setting.isInvitation ? invitationBodies(id, planned) : bodies(planned)),
  });
  const message = await composer.compile().build();
  return Buffer.concat([Buffer.from(deliveryHeaders(planned, random.hex(20))), message]);
}
