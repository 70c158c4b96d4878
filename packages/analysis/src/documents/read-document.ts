import { isCompoundFile, isZip } from '../files/file-signatures.ts';
import { extensionOf } from './file-types.ts';
import { type Embedded, Findings } from './findings.ts';
import { limits } from './limits.ts';
import { isOpenDocument, readOpenDocument } from './odf/read-open-document.ts';
import { readOleDocument, readOleFile } from './ole/read-ole.ts';
import { readOpenXml } from './ooxml/read-open-xml.ts';
import { readPdf } from './pdf/read-pdf.ts';

async function readByContent(
  { name, content }: Embedded,
  findings: Findings,
): Promise<string | null> {
  if (!content) return null;
  if (!Buffer.isBuffer(content)) return readOleDocument(content, name, findings);
  if (isCompoundFile(content)) return readOleFile(content, name, findings);
  // The inspector does not take OpenDocument, which is read only for its content.
  if (findings.contentReaders && isOpenDocument(content))
    return readOpenDocument(content, findings);
  if (isZip(content)) return readOpenXml(content, findings);
  // Readers allow anything before the header, within the first kilobyte.
  if (!content.subarray(0, 1024).includes('%PDF-')) return null;
  findings.attempt(() => readPdf(content, findings));
  return 'pdf';
}

/** Electronic invoices and print settings travel inside documents, and can do nothing. */
const inertExtensions = ['xml', 'txt', 'csv', 'json', 'joboptions', 'png', 'jpg', 'jpeg', 'gif'];

/** Reads a document and those inside it, and answers its type. */
export async function readDocument(
  file: Embedded,
  findings: Findings,
  depth = 0,
): Promise<string | null> {
  const type = await readByContent(file, findings);
  for (const embedded of [...findings.embedded]) {
    findings.left.files -= 1;
    if (depth === limits.documentDepth || findings.left.files < 0) {
      findings.note(depth === limits.documentDepth ? 'tooDeep' : 'tooManyParts');
      break;
    }
    const inner = new Findings(findings.left, findings.contentReaders);
    const innerType = await readDocument(embedded, inner, depth + 1);
    if (!innerType && !inertExtensions.includes(extensionOf(embedded.name)))
      inner.note('unknownEmbedded');
    findings.absorb(inner);
    const { content: bytes } = embedded;
    if (!innerType && Buffer.isBuffer(bytes)) findings.defer((content) => content.addImage(bytes));
  }
  return type;
}
