import type { Allowance } from '../files/allowance.ts';
import { obstacleOf } from '../files/obstacle-error.ts';
import { Content } from './content.ts';
import { type ContentReader, Findings } from './findings.ts';
import { inspect } from './inspect.ts';
import { limits, newAllowance } from './limits.ts';
import type { DocumentContent, FileInspection } from './types.ts';

export { isOpenDocument } from './odf/read-open-document.ts';
export type { DocumentContent, FileInspection } from './types.ts';

/** Reads a document without running any of it. Damage gives `isFullyRead: false`, never an error. */
export function inspectFile(bytes: Uint8Array, filename: string | null): Promise<FileInspection> {
  return inspect(bytes, filename, new Findings(newAllowance(), null));
}

/**
 * Inspects a document, and reads the text and pictures that it shows. What it unpacks is taken from
 * `left.bytes`. Its parts have a limit of their own, and are not counted in `left.files`.
 */
export async function readDocumentContent(
  bytes: Uint8Array,
  filename: string | null,
  left: Allowance,
): Promise<DocumentContent> {
  const readers: ContentReader[] = [];
  const findings = new Findings({ files: limits.parts, bytes: left.bytes }, readers);
  const inspection = await inspect(bytes, filename, findings);

  const content = new Content();
  for (const read of readers) {
    try {
      await read(content);
    } catch (error) {
      content.obstacles.add(obstacleOf(error));
    }
  }
  left.bytes = findings.left.bytes;
  const obstacles = [...new Set([...findings.obstacles, ...content.obstacles])];
  return { inspection, text: content.text, images: content.images, obstacles };
}
