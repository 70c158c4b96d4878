import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type * as PdfJs from 'unpdf/pdfjs';
import { contentLimits } from '../limits.ts';

export type Operators = typeof PdfJs.OPS;
export type Page = PdfJs.PDFPageProxy;
export type OperatorList = Awaited<ReturnType<Page['getOperatorList']>>;

/**
 * All that pdf.js can load: the predefined CMaps, without which much Japanese text cannot be read.
 * unpdf leaves them out, so they come from pdfjs-dist, of which no code is run.
 */
class CMapFiles {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    if (kind !== 'cMapUrl' || !/^[\w-]+\.bcmap$/.test(filename)) throw new Error('Not a CMap');
    const path = createRequire(import.meta.url).resolve(`pdfjs-dist/cmaps/${filename}`);
    return new Uint8Array(await readFile(path));
  }
}

/**
 * pdf.js calls this method for each font, and silently drops the rest of a page's drawing without
 * it. Node 20 lacks it, and unpdf does not supply it. pdf.js only ever shortens, so a copy will do.
 */
function supplyBufferTransfer(): void {
  if ('transferToFixedLength' in ArrayBuffer.prototype) return;
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    value(this: ArrayBuffer, length: number): ArrayBuffer {
      return this.slice(0, length);
    },
  });
}

/** Opens a PDF for as long as `read` takes. pdf.js is loaded on first use, and takes `data` over. */
export async function withPdfJs(
  data: Uint8Array,
  read: (document: PdfJs.PDFDocumentProxy, operators: Operators) => Promise<void>,
): Promise<void> {
  supplyBufferTransfer();
  const { getDocument, OPS, VerbosityLevel } = await import('unpdf/pdfjs');
  const task = getDocument({
    data,
    verbosity: VerbosityLevel.ERRORS,
    isEvalSupported: false,
    useWasm: false,
    useWorkerFetch: false,
    useSystemFonts: true,
    BinaryDataFactory: CMapFiles,
    cMapPacked: true,
    maxImageSize: contentLimits.bitmapPixels,
  });
  try {
    await read(await task.promise, OPS);
  } finally {
    await task.destroy();
  }
}
