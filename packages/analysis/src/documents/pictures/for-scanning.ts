import { imageDimensionsFromData } from 'image-dimensions';
import { PNG } from 'pngjs';
import { hasPrefix } from '../../files/bytes.ts';
import { hasImageSignature } from '../../files/file-signatures.ts';
import { enlarge, fromColours, toPng } from './bitmap.ts';

/** The smallest QR code has this many modules a side. */
const minSide = 21;
/** Up to this side, a module may be a single pixel: too fine for a scanner. */
const tinySide = 100;
/** The largest tiny PNG that is decoded, in bytes. A larger one could be a decompression bomb. */
const tinyBytes = 8 * 1024;
const scale = 4;
/** The clear margin that a scanner expects around a code, in modules. */
const quietZone = 4;

const pngSignature = '\x89PNG';

/** BMP, TIFF and WebP can show a code as well, but the scanner does not decode them. */
export function isUnscannableBitmap(file: Buffer): boolean {
  return /^(?:BM.{4}\0{4}|II\*\0|MM\0\*|RIFF.{4}WEBP)/s.test(file.toString('latin1', 0, 12));
}

/** Whether it is a picture that a scanner takes, and large enough for a QR code. */
export function mayHoldCode(file: Buffer): boolean {
  if (!hasImageSignature(file)) return false;
  const { width = 0, height = 0 } = imageDimensionsFromData(file) ?? {};
  return Math.min(width, height) >= minSide;
}

/** A tiny PNG comes back enlarged, and any other picture as it is. */
export function enlargeIfTiny(file: Buffer): Buffer {
  if (!hasPrefix(file, pngSignature) || file.length > tinyBytes) return file;
  const size = imageDimensionsFromData(file);
  if (!size || Math.max(size.width, size.height) > tinySide) return file;
  try {
    const { width, height, data } = PNG.sync.read(file);
    return toPng(enlarge(fromColours(width, height, data), scale, quietZone));
  } catch {
    // pngjs refuses flaws that viewers and the scanner overlook, such as bytes after the end.
    return file;
  }
}
