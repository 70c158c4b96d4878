import { posix } from 'node:path';
import type { Findings } from '../findings.ts';
import { visitXml } from './xml.ts';

export interface Relationship {
  /** The part that the relationship belongs to, in lower case. */
  from: string;
  id: string;
  /** The last word of its type, such as `hyperlink`. */
  kind: string;
  isExternal: boolean;
  /** An address, or else the name of a part, in lower case. */
  target: string;
}

const loadedOnOpening = ['attachedTemplate', 'oleObject', 'frame', 'subDocument', 'aFChunk'];

/** `word/_rels/document.xml.rels` belongs to `word/document.xml`. */
export function listRelationships(partName: string, xml: string): Relationship[] {
  const folder = posix.dirname(posix.dirname(partName));
  const from = posix.join(folder, posix.basename(partName, '.rels'));
  const found: Relationship[] = [];
  visitXml(xml, {
    open(name, { Id: id = '', Type = '', Target = '', TargetMode }) {
      if (name !== 'Relationship') return;
      const isExternal = TargetMode?.toLowerCase() === 'external';
      const part = posix.resolve('/', folder, Target).slice(1).toLowerCase();
      found.push({
        from,
        id,
        kind: posix.basename(Type),
        isExternal,
        target: isExternal ? Target : part,
      });
    },
  });
  return found;
}

export function readExternal({ kind, target }: Relationship, findings: Findings): void {
  if (loadedOnOpening.includes(kind)) findings.addLoaded(target);
  else if (kind === 'hyperlink' || /^(https?:|\\\\)/i.test(target)) findings.add('links', target);
}
