import { carriageReturn, lineFeed } from './bytes.ts';

/** How much of a text is enough to tell whether it begins with mail headers. */
export const headerSampleBytes = 64 * 1024;

const fieldStart = /^([!-9;-~]+)[ \t]*:/;

/** Fields, with the start of their value, that only mail software writes. */
const machineField = new RegExp(
  `^(?:${[
    String.raw`received:\s*(?:from\b|by\b|\(|$)`,
    '(?:return-path|message-id):\\s*<',
    String.raw`mime-version:\s*1`,
    String.raw`content-type:\s*multipart/`,
    '(?:delivered-to|dkim-signature|authentication-results|x-gm-thrid|x-mozilla-status):',
  ].join('|')})`,
  'i',
);
const authorFields = new Set(['from', 'to', 'cc', 'bcc', 'subject', 'date']);
const otherOneWordFields = new Set(
  'sender references comments keywords status importance priority precedence organization'.split(
    ' ',
  ),
);

interface Field {
  name: string;
  line: string;
}

/** The first line of each field, up to the first line that is neither a field nor a fold. */
function leadingFields(text: Buffer): Field[] {
  const sample = text.subarray(0, Math.min(headerEnd(text), headerSampleBytes));
  const fields: Field[] = [];
  for (const line of sample.toString('latin1').split('\n')) {
    const name = fieldStart.exec(line)?.[1];
    if (name) fields.push({ name: name.toLowerCase(), line });
    else if (fields.length === 0 || !/^[ \t]/.test(line)) break;
  }
  return fields;
}

/** The offset of the line break that closes the last header, or the length of the message. */
export function headerEnd(message: Buffer): number {
  for (let end = message.indexOf(lineFeed); end !== -1; end = message.indexOf(lineFeed, end + 1)) {
    const next = message[end + 1] === carriageReturn ? message[end + 2] : message[end + 1];
    if (next === lineFeed) return end;
  }
  return message.length;
}

/** For bytes that are expected to be a message: one mail header is enough. */
export function hasMailHeader(text: Buffer): boolean {
  return leadingFields(text).some(
    ({ name, line }) => authorFields.has(name) || machineField.test(line),
  );
}

/** For bytes that could be anything. YAML and notes also have lines such as `date: …`. */
export function looksLikeMail(text: Buffer): boolean {
  const fields = leadingFields(text);
  if (fields.some(({ line }) => machineField.test(line))) return true;

  const isMailField = ({ name }: Field): boolean =>
    name.includes('-') || authorFields.has(name) || otherOneWordFields.has(name);
  const namesSomeone = ({ name, line }: Field): boolean =>
    /^(?:From|To)\b/.test(line) || (authorFields.has(name) && line.includes('@'));
  return fields.every(isMailField) && fields.some(namesSomeone);
}
