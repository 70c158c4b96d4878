import EmailForwardParser from 'email-forward-parser';
import { htmlToPlain } from '../parsing/html-to-plain.ts';
import type { BodyParts } from '../parsing/parsed-message.ts';

/** What a mail program writes above the text that it forwards. What it leaves out is empty. */
export interface ForwardedBlock {
  from: string;
  subject: string;
}

// Limits the library's input, since its patterns backtrack without the native `re2` module.
const maxTextLength = 8000;
const maxLineLength = 400;
const maxHtmlLength = 500_000;

/** Mail programs wrap plain text somewhere between here and 78 columns. */
const narrowestWrap = 64;

/** Given to the library with each paragraph, as it finds a block only below a separator it knows. */
const separator = '---------- Forwarded message ---------';
/** The labels that the library lacks, or knows in one spelling only. */
const senderLabel =
  /^(?:from|de|absender|afzender|expéditeur|remetente|remitente|差出人|送信元|送信者|発信者|发件人|寄件者|보낸 ?사람) ?:/i;
const subjectLabel = /^(?:件名|題名|主题|主旨|제목) ?:/;
/** A label, perhaps made bold with asterisks, and its colon of either width. */
const decoratedLabel = /^\*?([\p{L} -]{1,20}?) ?\*? ?[:：]\*?(?!\/\/) ?/u;
const fieldLine = /^[\p{Lu}\p{Lo}][\p{L} ()-]{0,20}:(?!\/\/)/u;
const address = /[^\s<>[\]():;,"*]{1,64}@[^\s<>[\]():;,"*]{1,255}/g;
const spacelessScript = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー、。]/u;

const parser = new EmailForwardParser();

function normaliseLine(line: string): string {
  return line
    .replace(/^[>\s]+/, '')
    .replace(/\s+/g, ' ')
    .replace(decoratedLabel, '$1: ')
    .replace(senderLabel, 'From:')
    .replace(subjectLabel, 'Subject:')
    .slice(0, maxLineLength)
    .trim();
}

/** A blank line between two fields ends no paragraph: some programs space all lines so. */
function paragraphsOf(text: string): string[][] {
  const lines = text.slice(0, maxTextLength).split('\n').map(normaliseLine);
  // Gmail wraps a long sender on either side of the address's opening bracket.
  const unwrapped = lines.join('\n').replace(/<\n|\n<(?=[^\s<>]+@)/g, ' <');
  const paragraphs: string[][] = [];
  for (const paragraph of unwrapped.trim().split(/\n{2,}/)) {
    const next = paragraph.split('\n').map((line) => line.slice(0, maxLineLength));
    const last = paragraphs.at(-1);
    if (last && fieldLine.test(last.at(-1) ?? '') && fieldLine.test(paragraph)) last.push(...next);
    else paragraphs.push(next);
  }
  return paragraphs;
}

/** The library takes the first address of the field, but a display name may itself read as one. */
function lastAddressOf(fields: readonly string[], shown: string): string | undefined {
  const line = fields.find((each) => fieldLine.test(each) && each.includes(shown));
  return line?.match(address)?.at(-1);
}

/** The rest of a subject that was too long for its line. */
function wrappedRest([first = '', ...following]: readonly string[]): string {
  let rest = '';
  let previous = first;
  for (const line of following) {
    const [word] = line.split(' ', 1);
    if (fieldLine.test(line) || Buffer.byteLength(`${previous} ${word}`) < narrowestWrap) break;
    const isMidText =
      spacelessScript.test(previous.slice(-1)) && spacelessScript.test(line.charAt(0));
    rest += isMidText ? line : ` ${line}`;
    previous = line;
  }
  return rest;
}

function readParagraph(lines: readonly string[], isWrapped: boolean): ForwardedBlock | null {
  const { email } = parser.read([separator, ...lines].join('\n'));
  const subject = email.subject ?? '';
  const shown = email.from.address ?? email.from.name;
  if (!shown) return null;

  // Yahoo runs all fields together on one line, with the forwarded text right below it.
  const subjectAt = subject ? lines.findIndex((line) => line.endsWith(`: ${subject}`)) : -1;
  const fields = lines.filter((_, index) => index !== subjectAt);
  const from = (lastAddressOf(fields, shown) ?? email.from.address ?? '').toLowerCase();
  const hasOwnLine = lines[subjectAt]?.replace(fieldLine, '').trim() === subject;
  const rest = isWrapped && hasOwnLine ? wrappedRest(lines.slice(subjectAt)) : '';
  return from || subject ? { from, subject: subject + rest } : null;
}

/** Only the first block counts: the forwarded text may hold others, real or made up. */
function firstBlock(text: string, isWrapped: boolean): ForwardedBlock | null {
  for (const paragraph of paragraphsOf(text)) {
    const block = readParagraph(paragraph, isWrapped);
    if (block) return block;
  }
  return null;
}

/** The HTML is tried first, because there no field is wrapped or run together with the next. */
export function readForwardedBlock({ html, plain }: BodyParts): ForwardedBlock | null {
  return firstBlock(htmlToPlain(html.slice(0, maxHtmlLength)), false) ?? firstBlock(plain, true);
}
