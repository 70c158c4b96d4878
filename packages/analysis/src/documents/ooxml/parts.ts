import type { Findings } from '../findings.ts';
import { linksInFormula } from '../formula-links.ts';
import type { MetadataKey } from '../types.ts';
import { fieldMarks, readFields } from '../word-fields.ts';
import type { Relationship } from './relationships.ts';
import { visitXml } from './xml.ts';

export interface XmlPart {
  name: string;
  xml: string;
  relationships: Relationship[];
}

const metadataKeys = new Map<string, MetadataKey>([
  ['title', 'title'],
  ['subject', 'subject'],
  ['creator', 'author'],
  ['lastModifiedBy', 'lastModifiedBy'],
  ['Application', 'application'],
  ['created', 'createdAt'],
  ['modified', 'modifiedAt'],
]);

function readProperties({ xml }: XmlPart, findings: Findings): void {
  visitXml(xml, {
    close(name, text) {
      const key = metadataKeys.get(name);
      if (key) findings.describe(key, key.endsWith('At') ? new Date(text) : text);
    },
  });
}

/** A field's instruction may be split over any number of runs. */
function readWordFields({ xml }: XmlPart, findings: Findings): void {
  const marks = new Map<string | undefined, string>(Object.entries(fieldMarks));
  const pieces: string[] = [];
  visitXml(xml, {
    open(name, { fldCharType, instr = '' }) {
      if (name === 'fldChar') pieces.push(marks.get(fldCharType) ?? '');
      if (name === 'fldSimple') pieces.push(fieldMarks.begin, instr, fieldMarks.end);
    },
    close(name, text) {
      if (name === 'instrText') pieces.push(text);
    },
  });
  readFields(pieces.join(''), findings);
}

function readWorkbookLinks({ xml }: XmlPart, findings: Findings): void {
  visitXml(xml, {
    open(element, { name = '', ddeService, ddeTopic }) {
      if (element === 'ddeLink') findings.addCode('dde', 'DDE', `${ddeService}|${ddeTopic}`);
      const [automatic] = /^(?:_xlnm\.)?auto_(?:open|close).*/i.exec(name) ?? [];
      if (element === 'definedName' && automatic)
        findings.add('automaticActions', automatic.replace('_xlnm.', ''));
    },
    close(element, text) {
      if (element !== 'f') return;
      // LibreOffice writes a DDE link as a formula.
      if (/\bDDE\(/.test(text)) findings.addCode('dde', 'DDE', text);
      for (const link of linksInFormula(text)) findings.add('links', link);
    },
  });
}

function readProgramActions({ xml, relationships }: XmlPart, findings: Findings): void {
  const targets = new Map(relationships.map(({ id, target }) => [id, target]));
  visitXml(xml, {
    open(_, { action, id = '' }) {
      if (!action?.toLowerCase().startsWith('ppaction://program')) return;
      findings.add('automaticActions', 'Launch');
      findings.addCode('launch', 'Launch', targets.get(id)?.replaceAll('%20', ' ') ?? '');
    },
  });
}

/**
 * The readers, each with a pattern that selects parts by content, since a part can have any name.
 */
const readers: [RegExp, (part: XmlPart, findings: Findings) => void][] = [
  [/coreProperties|extended-?properties/i, readProperties],
  [/instrText|fldSimple/, readWordFields],
  [/ddeLink|definedName|(?:HYPERLINK|DDE)\(/i, readWorkbookLinks],
  [/\saction\s*=/, readProgramActions],
];

export function readXmlPart(part: XmlPart, findings: Findings): void {
  for (const [sign, read] of readers) if (sign.test(part.xml)) read(part, findings);
}

/** Each formula on a line, after its cell. */
export function macroSheetSource(xml: string): string {
  const lines: string[] = [];
  let cell = '';
  visitXml(xml, {
    open(name, { r = '' }) {
      if (name === 'c') cell = r;
    },
    close(name, text) {
      if (name === 'f') lines.push(`${cell}: =${text}`);
    },
  });
  return lines.join('\n');
}
