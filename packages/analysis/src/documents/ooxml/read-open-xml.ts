import { posix } from 'node:path';
import { readZip } from '../../archives/read-zip.ts';
import type { ArchiveEntry } from '../../archives/types.ts';
import { isCompoundFile } from '../../files/file-signatures.ts';
import { typeOfMainPart } from '../file-types.ts';
import type { Findings } from '../findings.ts';
import { openCompoundFile } from '../ole/compound-file.ts';
import { readOleObject } from '../ole/objects.ts';
import { readBinaryPart } from './binary-parts.ts';
import { addPart, inReadingOrder } from './part-content.ts';
import { macroSheetSource, readXmlPart } from './parts.ts';
import { listRelationships, type Relationship, readExternal } from './relationships.ts';
import { decodeXml, visitXml } from './xml.ts';

const typeList = '[Content_Types].xml';
const embeddingKinds = ['oleObject', 'package', 'aFChunk'];
const typesByFolder = { 'word/': 'docx', 'xl/': 'xlsx', 'ppt/': 'pptx' };

interface Package {
  /** The relationships by target part (`incoming`) and by source part (`outgoing`). */
  incoming: Map<string, Relationship[]>;
  outgoing: Map<string, Relationship[]>;
}

const keyOf = (name: string): string => name.toLowerCase().replaceAll('\\', '/');

function readType(entries: ArchiveEntry[]): string | undefined {
  const list = entries.find(({ name }) => keyOf(name) === keyOf(typeList));
  let type: string | undefined;
  visitXml((list && decodeXml(list.content)) ?? '', {
    open(_, { ContentType = '' }) {
      type ??= typeOfMainPart(ContentType);
    },
  });
  return type;
}

/**
 * Guesses the type from part names, which a zip stores uncompressed, when the content types cannot
 * be read.
 */
function guessType(file: Buffer): string | null {
  if (!file.includes(typeList)) return null;
  return (
    Object.entries(typesByFolder).find(([folder]) => file.includes(`${folder}_rels/`))?.[1] ?? null
  );
}

function readRelationships(entries: ArchiveEntry[], findings: Findings): Package {
  const links: Package = { incoming: new Map(), outgoing: new Map() };
  const file = (map: Package['incoming'], key: string, relationship: Relationship): void =>
    void (map.get(key) ?? map.set(key, []).get(key))?.push(relationship);

  for (const { name, content } of entries.filter(({ name }) => keyOf(name).endsWith('.rels'))) {
    for (const relationship of listRelationships(keyOf(name), decodeXml(content) ?? '')) {
      file(links.outgoing, relationship.from, relationship);
      if (relationship.isExternal) readExternal(relationship, findings);
      else file(links.incoming, relationship.target, relationship);
    }
  }
  return links;
}

function readPart({ name, content }: ArchiveEntry, links: Package, findings: Findings): void {
  const key = keyOf(name);
  const filename = posix.basename(name);
  const kinds = links.incoming.get(key)?.map(({ kind }) => kind) ?? [];
  // A form's check boxes and buttons are compound files too, but no embedded ones.
  if (kinds.includes('activeXControlBinary') || key.endsWith('/')) return;

  if (isCompoundFile(content)) {
    readOleObject(openCompoundFile(content, findings.left), filename, findings);
  } else if (kinds.includes('vbaProject') || key.endsWith('/vbaproject.bin')) {
    findings.addCode('vba', filename, '');
    findings.note('damaged');
  } else if (
    kinds.some((kind) => embeddingKinds.includes(kind)) ||
    /\/embeddings\/[^/]+$/.test(key)
  ) {
    findings.embed(filename, content);
  } else {
    readOwnPart({ name: filename, content, key, kinds }, links, findings);
  }
}

function readOwnPart(
  part: { name: string; content: Buffer; key: string; kinds: string[] },
  links: Package,
  findings: Findings,
): void {
  const { name, content, key, kinds } = part;
  const xml = decodeXml(content);
  if (
    kinds.some((kind) => /macrosheet$/i.test(kind)) ||
    /macrosheets\/[^/]*sheet\d+\.\w+$/.test(key)
  ) {
    findings.addCode('xlm', name, macroSheetSource(xml ?? ''));
  }
  if (xml === null) readBinaryPart(content, kinds, findings);
  else readXmlPart({ name, xml, relationships: links.outgoing.get(key) ?? [] }, findings);
}

/**
 * Reads a Word, Excel or PowerPoint file of 2007 or later. Returns its type, or null for any other
 * archive.
 */
export async function readOpenXml(file: Buffer, findings: Findings): Promise<string | null> {
  const { entries, obstacle } = await readZip(file, findings.left);
  const stated = readType(entries);
  const type = stated ?? guessType(file);
  if (!type) {
    if (obstacle && file.includes(typeList)) findings.note(obstacle);
    return null;
  }
  if (obstacle === 'encrypted') findings.needsPassword();
  if (obstacle || !stated) findings.note(obstacle ?? 'damaged');

  const links = readRelationships(entries, findings);
  for (const entry of entries.filter(({ name }) => !keyOf(name).endsWith('.rels'))) {
    findings.attempt(() => readPart(entry, links, findings));
  }
  if (findings.contentReaders) {
    for (const part of inReadingOrder(entries)) findings.defer((content) => addPart(part, content));
  }
  return type;
}
