import type { ArchiveEntry } from '../../archives/types.ts';
import type { Content } from '../content.ts';
import { stringsOfBinaryPart } from './binary-parts.ts';
import { addXmlText } from './part-text.ts';
import { decodeXml } from './xml.ts';

const mainPart = /^(?:word\/document|xl\/sharedStrings|xl\/worksheets\/|ppt\/slides\/)/i;
const binaryText = /^xl\/(?:sharedStrings|worksheets\/[^/]+)\.bin$/i;
const thumbnail = /^docProps\/thumbnail\./i;
/**
 * Matches a part that has inline text. A sheet of numbers and shared strings has none, and is by
 * far the largest part.
 */
const signOfText = /[<:]t[\s>]|\st\s*=\s*["']str["']/;

/** The body, then headers, notes and drawings. Office numbers slides and sheets in their order. */
export function inReadingOrder(parts: ArchiveEntry[]): ArchiveEntry[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const rank = ({ name }: ArchiveEntry): number => (mainPart.test(name) ? 0 : 1);
  return parts.toSorted((a, b) => rank(a) - rank(b) || compare(a.name, b.name));
}

/** Adds the text of a part, or the picture that it is. */
export function addPart({ name, content: bytes }: ArchiveEntry, content: Content): void {
  if (thumbnail.test(name)) return;
  if (binaryText.test(name)) {
    for (const text of stringsOfBinaryPart(bytes)) content.addText(text);
    return;
  }
  const xml = decodeXml(bytes);
  if (xml === null) content.addImage(bytes);
  else if (signOfText.test(xml)) addXmlText(xml, content);
}
