import type { Content } from '../content.ts';
import { fromBits, fromColours, toPng } from '../pictures/bitmap.ts';
import { paintShapes } from '../pictures/paint-shapes.ts';
import { shapesOf } from './page-shapes.ts';
import type { Operators, Page } from './pdf-js.ts';

/** An image as pdf.js decodes it. A mask has no `kind`. */
interface DecodedImage {
  width: number;
  height: number;
  kind?: number;
  data: Uint8Array;
}

/** An operator holds its image, or the id under which pdf.js delivers it. */
type ImageArgument = string | DecodedImage | { data: string };

const oneBitKind = 1;

function idOf(argument: ImageArgument): string | null {
  if (typeof argument === 'string') return argument;
  return typeof argument.data === 'string' ? argument.data : null;
}

/** Null when pdf.js could not decode it. */
function waitForImage(page: Page, id: string): Promise<DecodedImage | null> {
  const store = id.startsWith('g_') ? page.commonObjs : page.objs;
  return new Promise((resolve) => store.get(id, resolve));
}

function encode({ width, height, kind = oneBitKind, data }: DecodedImage): Buffer {
  return toPng((kind === oneBitKind ? fromBits : fromColours)(width, height, data));
}

/** `seen` holds the ids of the images on earlier pages, so that a logo is encoded once. */
export async function addPagePictures(
  page: Page,
  ops: Operators,
  seen: Set<string>,
  content: Content,
): Promise<void> {
  const list = await page.getOperatorList();
  const painting = [ops.paintImageXObject, ops.paintInlineImageXObject, ops.paintImageMaskXObject];
  const images = list.argsArray.filter((_, index) => painting.includes(list.fnArray[index] ?? 0));

  for (const [argument] of images as [ImageArgument][]) {
    const id = idOf(argument);
    if (id && seen.has(id)) continue;
    if (id) seen.add(id);
    const image = id ? await waitForImage(page, id) : (argument as DecodedImage);
    if (image) content.addImage(encode(image));
    else content.obstacles.add('unsupported');
  }

  const drawing = paintShapes(shapesOf(list, ops, page.getViewport({ scale: 1 }).transform));
  if (drawing) content.addImage(toPng(drawing));
}
