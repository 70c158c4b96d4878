/** A text, parted into what its writer typed and what they quote or forward. */
export interface PartedText {
  fresh: string;
  quoted: string;
  /** Whether a place in the whole text lies in a quote. */
  isQuoted(index: number): boolean;
}

const fromLabel = 'From|De|Von|Da|Van|差出人|送信元';
const dateLabel =
  'Sent|Date|Envoyé|Gesendet|Datum|Enviado(?: el)?|Enviada em|Inviato|Verzonden|送信日時|日付|日時';
const separator =
  /-{2,10} ?(?:Original Message|Forwarded [Mm]essage|Message (?:d'origine|original|transféré)|(?:Ursprüngliche|Weitergeleitete) Nachricht|Mensaje (?:original|reenviado)|元のメッセージ|転送メッセージ) ?-{2}/;
const headerBlock = `\\*?(?:${fromLabel})\\s?[:：].{1,300}\\r?\\n(?:.{1,12}[:：].{0,300}\\r?\\n){0,3} ?\\*?(?:${dateLabel})\\s?[:：]`;
/**
 * A line such as "On …, Ann wrote:". It is ignored above `>` lines, since a reply may follow those.
 */
const attribution = /(?:On .{6,200} wrote|Le .{6,200} a écrit\s?):(?=\s{1,20}[^>\s])/;
/**
 * The start of quoted history in Outlook and some phones, which mark no lines. All that follows is
 * quoted.
 */
const historyStart = new RegExp(
  `^ ?(?:${separator.source}|${headerBlock}|${attribution.source})`,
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
