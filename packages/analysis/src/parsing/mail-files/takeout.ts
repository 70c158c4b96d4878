import { decodeWords } from 'postal-mime';
import { asBuffer } from '../../files/bytes.ts';
import { headerSampleBytes } from '../../files/header-block.ts';
import { withoutPreamble } from '../../files/postmark.ts';

/** Takeout writes it above all that the message travelled with, where no sender can put it. */
const takeoutLabels = /^(?:X-GM-THRID:.*\r?\n)?X-Gmail-Labels:(.*(?:\r?\n[ \t].*)*)/i;

// Takeout names Gmail's own labels in the language of the account.
const names = (list: string): Set<string> => new Set(list.split(/\s*,\s*/));
const outgoing =
  names(`sent, sent mail, draft, drafts, envoyé, envoyés, messages envoyés, brouillon,
  brouillons, 送信済み, 送信済みメール, 下書き, gesendet, entwurf, entwürfe, enviado, enviados, enviadas,
  borrador, borradores, rascunho, rascunhos, inviati, posta inviata, bozza, bozze, verzonden, concept, concepten`);
const incoming =
  names(`inbox, spam, boîte de réception, 受信トレイ, 迷惑メール, posteingang, recibidos,
  caixa de entrada, posta in arrivo`);

/** Gmail labels any mail from its owner's address as sent, a forgery too. That came through its MX. */
const receivedFromOutside = /^Received:(?:[^\n]|\n[ \t])*?\bby mx\.google\.com\b/im;

function labelsIn(head: string): string[] {
  const value = takeoutLabels.exec(head)?.[1] ?? '';
  const labels = decodeWords(value.replace(/\r?\n/g, '').trim()).match(/"[^"]*"|[^,]+/g) ?? [];
  return labels.map((label) => label.trim().toLowerCase());
}

/** Whether a message from Google Takeout is one that its owner wrote, and did not also receive. */
export function isOutgoingInTakeout(source: Uint8Array): boolean {
  const start = withoutPreamble(asBuffer(source));
  if (!/^X-G/i.test(start.toString('latin1', 0, 3))) return false;
  const [head = ''] = start.toString('utf8', 0, headerSampleBytes).split(/\r?\n\r?\n/, 1);
  const labels = labelsIn(head);
  return (
    labels.some((label) => outgoing.has(label)) &&
    !labels.some((label) => incoming.has(label)) &&
    !receivedFromOutside.test(head)
  );
}
