import type { OpenedFile } from '../attachments/open-files.ts';
import type { Reading } from '../read-message.ts';
import { type MailReport, partReturned, partSubject } from '../reading/mail-reports.ts';
import { turnsToReader } from './lure-phrases.ts';
import { Wording } from './wording.ts';

// Words count by where they stand. Each text of a message is judged by itself, so that neither
// padding nor a long quote can push a request past a limit, or make a short letter look long.

export type PassageKind =
  /** Written to the reader: the body, an invitation or an attached message. */
  | 'letter'
  /**
   * A short document. Invoices and CVs share words with scams, so a partial match is not enough.
   */
  | 'document'
  /** The mail that a bounce or a report is about. */
  | 'returned'
  /**
   * A section deep in a long text, where words co-occur by chance. Only a complete scam script
   * counts.
   */
  | 'page';

export interface Passage {
  kind: PassageKind;
  wording: Wording;
  /** The file that contains the passage, or null for the body. */
  filename: string | null;
}

export interface Passages {
  /** The subject and the visible, unquoted text. */
  main: Passage;
  /** Every passage, starting with `main`. */
  all: Passage[];
  /** There was more text than the limit. */
  isCut: boolean;
}

interface Text {
  kind: PassageKind;
  text: string;
  filename: string | null;
}

/** The limit for all the texts of a message together. */
const maxCharacters = 1_000_000;
const openingLength = { letter: 10_000, document: 4000, returned: 10_000, page: 0 };
/** Pages overlap, so that a request cannot fall between two. */
const page = { length: 6000, step: 5000 };
/**
 * In a message up to this length, a quote is read with the rest: it may be only an indented
 * paragraph.
 */
const maxShortLetterLength = 1500;

/** A document up to this length is a notice or a button, and counts as addressing its reader. */
const maxCaptionLength = 200;

/** Whether the words are meant for the reader to act on, and are not those of a CV or a contract. */
export function speaksToReader({ kind, wording }: Pick<Passage, 'kind' | 'wording'>): boolean {
  if (kind === 'letter' || kind === 'returned') return true;
  return wording.folded.length <= maxCaptionLength || wording.find(turnsToReader) !== null;
}

function bodyTexts(subject: string, { body }: Reading, report: MailReport | null): Text[] {
  const { fresh, quoted, hidden, alternative } = body;
  const inBody = (kind: PassageKind, text: string): Text => ({ kind, text, filename: null });
  if (report) {
    const [heading, echoed] = partSubject(subject);
    const versions = [`${heading}\n${fresh}\n${quoted}`, hidden, alternative].map(partReturned);
    return [
      ...versions.map(([own]) => inBody('letter', own)),
      ...versions.map(([, returned]) => inBody('returned', `${echoed}\n${returned}`)),
    ];
  }
  const isShort = fresh.length + quoted.length <= maxShortLetterLength;
  const visible = isShort ? [`${subject}\n${fresh}\n${quoted}`] : [`${subject}\n${fresh}`, quoted];
  return [...visible, hidden, alternative].map((text) => inBody('letter', text));
}

function fileTexts(
  { name, kind, texts, isForwarded }: OpenedFile,
  report: MailReport | null,
): Text[] {
  const isLetter = kind === 'message' || kind === 'invitation';
  const isReturned = report !== null && (kind === 'text' || (isForwarded && report !== 'dmarc'));
  const ofFile: PassageKind = (isReturned && 'returned') || (isLetter && 'letter') || 'document';
  return texts.map((text) => ({ kind: ofFile, text, filename: name }));
}

function toPassages({ kind, text, filename }: Text): Passage[] {
  const length = openingLength[kind];
  const opening = { kind, wording: new Wording(text.slice(0, length)), filename };
  if (text.length <= length) return [opening];

  const passages: Passage[] = kind === 'document' ? [] : [opening];
  const overlap = page.length - page.step;
  const first = kind === 'document' ? 0 : length - overlap;
  for (let start = first; start + overlap < text.length; start += page.step) {
    const wording = new Wording(text.slice(start, start + page.length));
    passages.push({ kind: 'page', wording, filename });
  }
  return passages;
}

/** The blank of Braille and the fillers of Hangul are drawn as spaces. */
function withoutPadding(text: string): string {
  return text.replace(/\p{Cf}|\u034f/gu, '').replace(/[\s\u2800\u3164\uffa0]{2,}/g, ' ');
}

export function findPassages(
  subject: string,
  reading: Reading,
  report: MailReport | null,
): Passages {
  const texts = [
    ...bodyTexts(subject, reading, report),
    ...reading.files.flatMap((file) => fileTexts(file, report)),
  ];
  let left = maxCharacters;
  const all = texts.flatMap((each, index) => {
    const text = withoutPadding(each.text);
    const kept = text.slice(0, Math.max(left, 0));
    left -= text.length;
    return index === 0 || kept.trim() !== '' ? toPassages({ ...each, text: kept }) : [];
  });
  return { main: all[0] as Passage, all, isCut: left < 0 };
}
