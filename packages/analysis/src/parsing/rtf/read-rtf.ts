import { decodeText, westernCodePage } from '../../documents/ole/binary.ts';
import { hasPrefix } from '../../files/bytes.ts';
import type { Obstacle } from '../../files/obstacle.ts';
import type { BodyParts } from '../parsed-message.ts';
import { anchorTag, plainToHtml } from '../plain-to-html.ts';
import { type RtfToken, rtfTokens } from './rtf-tokens.ts';
import { characters, charsetCodePages, type Destination, destinations } from './rtf-words.ts';

export interface RtfDocument extends BodyParts {
  /** Whether it embeds OLE objects. Their content is not read. */
  hasObjects: boolean;
  /** Why the reading ended early. */
  obstacle: Obstacle | null;
}

/** The settings that a group inherits and that end with it. */
interface Group {
  destination: Destination;
  font: number | null;
  /** How many characters follow each `\u` for readers that do not know Unicode. */
  fallbackLength: number;
  isHidden: boolean;
  /** Inside `\htmlrtf`: added for RTF readers, and no part of the encapsulated HTML. */
  isRtfOnly: boolean;
  field: { instruction: string } | null;
  /** The target of the link that began in this very group. */
  link: string | null;
}

interface Reading extends BodyParts {
  hasObjects: boolean;
  /** What Outlook made the RTF from ([MS-OXRTFEX]), if it was not written as RTF. */
  origin: 'rtf' | 'html' | 'text';
  group: Group;
  outerGroups: Group[];
  codePage: number;
  defaultFont: number | null;
  fontCodePages: Map<number | null, number | undefined>;
  /** Kept until the next control word or brace, since one character may span several escapes. */
  undecoded: string;
  fallbackLeft: number;
  isAfterAsterisk: boolean;
}

// rtf-stream-parser is not used: it refuses RTF that Outlook did not make from HTML or text, and
// takes quadratic time on a picture.

const maxDepth = 1000;
const maxTokens = 3_000_000;
const maxCharacters = 8_000_000;

const fieldSwitch = /\\[lot]\s*"[^"]*"|(?<=\s)\\[a-z]\b/gi;
const hyperlinkField = /^\s*HYPERLINK\s*(?:"([^"]+)|([^\s"]+))/i;

/**
 * Whether the content is RTF. Word accepts this shorter prefix, although the standard asks for
 * `{\rtf1`.
 */
export function isRtf(content: Buffer): boolean {
  return hasPrefix(content, '{\\rt');
}

function write(reading: Reading, text: string): void {
  const { group, origin } = reading;
  if (group.destination === 'instruction' && group.field) group.field.instruction += text;
  if (group.destination === 'markup' && origin === 'html') reading.html += text;
  if (group.destination !== 'body') return;

  if (origin === 'html' && !group.isRtfOnly) reading.html += text.replaceAll('<', '&lt;');
  if (group.isHidden) return;
  if (origin === 'rtf') reading.html += plainToHtml(text);
  reading.plain += text;
}

function writeUndecoded(reading: Reading): void {
  const { group, undecoded, fontCodePages, defaultFont, codePage } = reading;
  if (undecoded === '') return;
  const ofFont =
    group.destination === 'markup' ? null : fontCodePages.get(group.font ?? defaultFont);
  const bytes = Buffer.from(undecoded.slice(0, maxCharacters), 'latin1');
  write(reading, decodeText(bytes, ofFont ?? codePage));
  reading.undecoded = '';
}

function beginLink(reading: Reading): void {
  const { group } = reading;
  if (!group.field) return;
  const [, quoted, bare] =
    hyperlinkField.exec(group.field.instruction.replace(fieldSwitch, '')) ?? [];
  group.field.instruction = '';
  group.link = quoted ?? bare ?? null;
  if (group.link && reading.origin === 'rtf') reading.html += anchorTag(group.link);
}

function endLink(reading: Reading): void {
  if (!reading.group.link) return;
  if (reading.origin === 'rtf') reading.html += '</a>';
  reading.plain += ` <${reading.group.link}>`;
}

function setDocumentProperty(reading: Reading, name: string, parameter: number | null): void {
  if (name === 'fromhtml') reading.origin = 'html';
  else if (name === 'fromtext') reading.origin = 'text';
  else if (name === 'ansicpg') reading.codePage = parameter ?? westernCodePage;
  else if (name === 'deff') reading.defaultFont = parameter;
  else if (name === 'fcharset')
    reading.fontCodePages.set(reading.group.font, charsetCodePages.get(parameter ?? 0));
}

function setGroupProperty(group: Group, name: string, parameter: number | null): void {
  if (name === 'f') group.font = parameter;
  else if (name === 'uc') group.fallbackLength = Math.max(parameter ?? 1, 0);
  else if (name === 'v') group.isHidden = parameter !== 0;
  else if (name === 'htmlrtf') group.isRtfOnly = parameter !== 0;
  else if (name === 'field') group.field = { instruction: '' };
  else if (name === 'plain') Object.assign(group, { font: null, isHidden: false });
}

function obey(reading: Reading, name: string, parameter: number | null): void {
  const { group, isAfterAsterisk } = reading;
  reading.isAfterAsterisk = name === '*';
  if (name === 'objdata') reading.hasObjects = true;
  if (group.destination === 'skipped') return;

  const destination = destinations.get(name) ?? (isAfterAsterisk ? 'skipped' : null);
  const character = characters.get(name);
  if (destination) {
    group.destination = destination;
  } else if (character) {
    write(reading, character);
  } else if (name === 'u') {
    write(reading, String.fromCharCode(parameter ?? 0));
    reading.fallbackLeft = group.fallbackLength;
  } else if (name === 'fldrslt') {
    beginLink(reading);
  } else {
    setDocumentProperty(reading, name, parameter);
    setGroupProperty(group, name, parameter);
  }
}

function collect(reading: Reading, bytes: string): void {
  if (reading.group.destination !== 'skipped')
    reading.undecoded += bytes.slice(reading.fallbackLeft);
  reading.fallbackLeft = Math.max(reading.fallbackLeft - bytes.length, 0);
}

function take(reading: Reading, token: RtfToken): void {
  if (token.kind === 'text') {
    collect(reading, token.bytes);
    return;
  }
  writeUndecoded(reading);
  reading.fallbackLeft = 0;
  if (token.kind === 'control') {
    obey(reading, token.name, token.parameter);
  } else if (token.kind === 'open') {
    reading.outerGroups.push(reading.group);
    reading.group = { ...reading.group, link: null };
  } else {
    endLink(reading);
    reading.group = reading.outerGroups.pop() ?? reading.group;
  }
}

function beginReading(): Reading {
  return {
    html: '',
    plain: '',
    hasObjects: false,
    origin: 'rtf',
    group: {
      destination: 'body',
      font: null,
      fallbackLength: 1,
      isHidden: false,
      isRtfOnly: false,
      field: null,
      link: null,
    },
    outerGroups: [],
    codePage: westernCodePage,
    defaultFont: null,
    fontCodePages: new Map(),
    undecoded: '',
    fallbackLeft: 0,
    isAfterAsterisk: false,
  };
}

/** Reads up to the brace that closes the document, and says what stopped it if it is not reached. */
function readToEnd(reading: Reading, content: Buffer): Obstacle | null {
  let tokens = 0;
  for (const token of rtfTokens(content)) {
    tokens += 1;
    take(reading, token);
    const { outerGroups, html, plain } = reading;
    if (outerGroups.length === 0) return null;
    if (outerGroups.length > maxDepth) return 'tooDeep';
    if (tokens > maxTokens || html.length + plain.length > maxCharacters) return 'tooMuchText';
  }
  writeUndecoded(reading);
  return 'damaged';
}

/**
 * `html` is the HTML that Outlook folded into the RTF, or else the document's text and links.
 * It is empty when the RTF was made from plain text. `plain` is what a word processor shows, with
 * each link written as `text <url>`. Never throws.
 */
export function readRtf(content: Buffer): RtfDocument {
  const reading = beginReading();
  const obstacle = isRtf(content) ? readToEnd(reading, content) : 'damaged';
  const { html, plain, hasObjects } = reading;
  return { html, plain, hasObjects, obstacle };
}
