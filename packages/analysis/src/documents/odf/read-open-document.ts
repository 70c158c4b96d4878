import { posix } from 'node:path';
import { readZip } from '../../archives/read-zip.ts';
import type { ArchiveEntry } from '../../archives/types.ts';
import { isZip } from '../../files/file-signatures.ts';
import type { Content } from '../content.ts';
import type { Findings } from '../findings.ts';
import { linksInFormula } from '../formula-links.ts';
import { decodeXml, visitXml } from '../ooxml/xml.ts';

/** The format asks for its media type as the first entry, uncompressed. */
const mediaType = /^mimetypeapplication\/vnd\.oasis\.opendocument\.([a-z]+)/;
const firstNameOffset = 30;
const types = new Map<string | undefined, string>([
  ['text', 'odt'],
  ['spreadsheet', 'ods'],
  ['presentation', 'odp'],
  ['graphics', 'odg'],
]);

/** An embedded document is a folder with these parts of its own. */
const textPart = /(?:^|\/)(?:content|styles)\.xml$/;
const basicModule = /(?:^|\/)Basic\/[^/]+\/[^/]+\.xml$/;
/** Macros in Python and other languages. */
const otherScript = /(?:^|\/)Scripts\/.*[^/]$/;
/** An object from another application is stored as one file. */
const embeddedObject = /(?:^|\/)Object ?\d+$/;

const blocks = new Set(['p', 'h']);
const spaces = new Set(['s', 'tab', 'line-break']);
/** Deleted text, phonetic guides, and the number of a footnote. */
const unshown = new Set(['tracked-changes', 'ruby-text', 'note-citation']);

function typeOf(file: Buffer): string | undefined {
  const head = file.toString('latin1', firstNameOffset, firstNameOffset + 80);
  return isZip(file) ? types.get(mediaType.exec(head)?.[1]) : undefined;
}

/** An OpenDocument text, spreadsheet, presentation or drawing. */
export function isOpenDocument(file: Buffer): boolean {
  return typeOf(file) !== undefined;
}

function addText(xml: string, content: Content): void {
  let [openBlocks, openUnshown] = [0, 0];
  let paragraph = '';
  const count = (name: string, step: number): void => {
    if (unshown.has(name)) openUnshown += step;
    if (!blocks.has(name)) return;
    openBlocks += step;
    content.addText(paragraph);
    paragraph = '';
  };
  const append = (piece: string): void => {
    if (openBlocks > 0 && openUnshown === 0) paragraph += piece;
  };
  visitXml(xml, {
    open(name) {
      count(name, 1);
      if (spaces.has(name)) append(' ');
    },
    text: append,
    close: (name) => count(name, -1),
  });
}

function readLinks(xml: string, findings: Findings): void {
  visitXml(xml, {
    open(name, attributes) {
      const { href = '', formula = '', 'event-name': event } = attributes;
      const { 'dde-application': service, 'dde-topic': topic } = attributes;
      if (/^(?:[a-z]+:\/\/|mailto:|\\\\)/i.test(href)) findings.add('links', href);
      for (const link of linksInFormula(formula)) findings.add('links', link);
      if (service) findings.addCode('dde', 'DDE', `${service}|${topic}`);
      if (name === 'event-listener' && event === 'dom:load')
        findings.add('automaticActions', 'OnLoad');
    },
  });
}

/** LibreOffice Basic is a dialect of VBA, and is reported as such. */
function readBasic(name: string, xml: string, findings: Findings): void {
  visitXml(xml, {
    close(element, source) {
      if (element === 'module') findings.addCode('vba', posix.basename(name, '.xml'), source);
    },
  });
}

function readPart({ name, content: bytes }: ArchiveEntry, findings: Findings): void {
  if (textPart.test(name)) {
    const xml = decodeXml(bytes) ?? '';
    readLinks(xml, findings);
    findings.defer((content) => addText(xml, content));
  } else if (basicModule.test(name)) readBasic(name, decodeXml(bytes) ?? '', findings);
  else if (otherScript.test(name)) findings.note('unsupported');
  else if (embeddedObject.test(name)) findings.embed(name, bytes);
  else if (!name.startsWith('Thumbnails/')) findings.defer((content) => content.addImage(bytes));
}

/** Reads an OpenDocument file into `findings`, and returns its type. */
export async function readOpenDocument(file: Buffer, findings: Findings): Promise<string | null> {
  const { entries, obstacle } = await readZip(file, findings.left);
  if (obstacle) findings.note(obstacle);
  const manifest = entries.find(({ name }) => name === 'META-INF/manifest.xml');
  if (/<(?:\w+:)?encryption-data\s/.test(manifest?.content.toString() ?? ''))
    findings.needsPassword();
  else {
    // The body comes before the headers and footers, and before the documents inside it.
    const isBody = ({ name }: ArchiveEntry): number => Number(name === 'content.xml');
    const parts = entries.toSorted((a, b) => isBody(b) - isBody(a));
    for (const part of parts) findings.attempt(() => readPart(part, findings));
  }
  return typeOf(file) ?? null;
}
