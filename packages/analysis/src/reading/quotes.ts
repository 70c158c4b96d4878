/** A text, parted into what its writer typed and what they quote or forward. */
export interface PartedText {
  fresh: string;
  quoted: string;
  /** Whether a place in the whole text lies in a quote. */
  isQuoted(index: number): boolean;
}

const fromLabel = 'From|De|Von|Da|Van|差出人|送信元';
const dateLabel =
  'Sent|Date|Envoyé|Gesendet|Datum|Enviado(?: el)?|Enviada em|Inviato|Verzonden|送信日時';
/** Outlook marks no line of what it quotes. All that follows its block of headers is history. */
const historyStart = new RegExp(
  `^ ?-{2,10} ?(?:Original Message|Forwarded message|Message d'origine|Ursprüngliche Nachricht|Mensaje original|元のメッセージ) ?-{2}|^ ?\\*?(?:${fromLabel})\\s?[:：].{1,300}\\r?\\n ?\\*?(?:${dateLabel})\\s?[:：]`,
  'm',
);
const quotedLines = /^(?: ?>.*(?:\r?\n|$))+/gm;

export function partQuotes(text: string): PartedText {
  const history = historyStart.exec(text)?.index ?? text.length;
  const quotes: string[] = [];
  const fresh = text.slice(0, history).replace(quotedLines, (lines) => {
    quotes.push(lines);
    return '';
  });
  return {
    fresh,
    quoted: [...quotes, text.slice(history)].join('').replace(/^[> ]+/gm, ''),
    isQuoted(index) {
      const before = text.slice(Math.max(0, index - 2000), index + 2);
      return (
        index >= history ||
        /^ ?>/.test(before.slice(before.lastIndexOf('\n', before.length - 3) + 1))
      );
    },
  };
}
