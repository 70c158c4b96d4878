import { ObstacleError, obstacleOf } from '../../files/obstacle-error.ts';
import type { Content } from '../content.ts';
import { contentLimits } from '../limits.ts';
import type { PdfFile } from './pdf-file.ts';
import { Dictionary } from './values.ts';

const jpegFilters = ['DCTDecode', 'DCT'];
/** The filters whose output is bounded by the image's width and height. */
const faxFilters = ['CCITTFaxDecode', 'CCF', 'JBIG2Decode'];

interface Check {
  pdf: PdfFile;
  content: Content;
  pixelsLeft: number;
}

const isImage = (pdf: PdfFile, head: Dictionary): boolean => pdf.get(head, 'Subtype') === 'Image';

function spendPixels(head: Dictionary, check: Check): void {
  const side = (key: string): number => Math.abs(Number(check.pdf.get(head, key))) || 0;
  const pixels = side('Width') * side('Height');
  if (pixels > contentLimits.bitmapPixels) throw new ObstacleError('imageTooLarge');
  if (pixels > check.pixelsLeft) throw new ObstacleError('tooManyImages');
  check.pixelsLeft -= pixels;
}

/** Returns whether pdf.js needs the stream, and throws if the stream is unsafe to give it. */
function checkStream(head: Dictionary, check: Check): boolean {
  const { pdf, content } = check;
  const filters = pdf.list(head, 'Filter');
  const last = String(filters.at(-1));
  // A JPEG is a file already, and decoding it in JavaScript is slow.
  if (jpegFilters.includes(last)) {
    content.addImage(pdf.applyFilters(head, filters.slice(0, -1)));
    return false;
  }
  // Metadata is not shown, and may be stored in the clear in an encrypted file.
  if (pdf.get(head, 'Type') === 'Metadata' && pdf.trailer.has('Encrypt')) return false;
  if (pdf.decoded.has(head)) return true;
  const isBitmap = isImage(pdf, head);
  if (isBitmap) spendPixels(head, check);
  pdf.applyFilters(head, isBitmap && faxFilters.includes(last) ? filters.slice(0, -1) : filters);
  return true;
}

/** Turns a stream into a null object, and leaves every offset in the file as it is. */
function removeStream(copy: Buffer, { place }: Dictionary): void {
  if (place) copy.fill(' ', place.start, place.end).write(' null', place.start);
}

/**
 * A copy of the file for pdf.js, which unpacks without any limit. So each stream is first unpacked
 * here, within the allowance, and removed from the copy if that fails. JPEGs go straight to `content`.
 */
export function withCheckedStreams(file: Buffer, pdf: PdfFile, content: Content): Uint8Array {
  const copy = new Uint8Array(file);
  const check: Check = { pdf, content, pixelsLeft: contentLimits.pdfPixels };
  const streams = pdf.values
    .filter((value) => value instanceof Dictionary)
    .filter(({ stream }) => stream)
    // Images last, so that the text is read even when they use up the allowance.
    .sort((a, b) => Number(isImage(pdf, a)) - Number(isImage(pdf, b)));

  for (const head of streams) {
    try {
      if (checkStream(head, check)) continue;
    } catch (error) {
      content.obstacles.add(obstacleOf(error));
    }
    removeStream(Buffer.from(copy.buffer), head);
  }
  return copy;
}
