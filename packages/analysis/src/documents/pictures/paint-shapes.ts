import { type Bitmap, blankBitmap } from './bitmap.ts';

export type Point = [x: number, y: number];

/** A filled path. Lengths are in points, and y grows downwards. */
export interface Shape {
  /** Each is a closed polygon. */
  outlines: Point[][];
  grey: number;
  /** The fill rule: even-odd, or else non-zero winding. */
  isEvenOdd: boolean;
}

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where an edge crosses a row of pixels, and whether it runs down (1) or up (-1). */
type Crossing = [x: number, direction: number];

/** The fewest shapes in a QR code, even one whose adjoining modules are drawn as one outline. */
const minModules = 15;
/** The size range of a QR module. The lines and corners of a table are thinner, or longer. */
const moduleSide = { min: 0.7, max: 200, maxRatio: 8 };
const margin = 24;
const maxPixelsPerPoint = 4;
const maxPixels = 2_000_000;
const maxSide = 4000;

function boxOf(points: Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** Whether it could be a module of a QR code, or a run of them. */
function isModule(outline: Point[]): boolean {
  const { left, top, right, bottom } = boxOf(outline);
  const short = Math.min(right - left, bottom - top);
  const long = Math.max(right - left, bottom - top);
  return short >= moduleSide.min && long <= Math.min(moduleSide.max, short * moduleSide.maxRatio);
}

/** The edge crossings of each pixel row. A pixel is inside a shape when its centre is. */
function crossingsOf(outlines: Point[][], height: number): Map<number, Crossing[]> {
  const rows = new Map<number, Crossing[]>();
  for (const outline of outlines) {
    outline.forEach(([x0, y0], index) => {
      const [x1, y1] = outline.at(index - 1) ?? [x0, y0];
      const end = Math.min(height, Math.round(Math.max(y0, y1)));
      for (let row = Math.max(0, Math.round(Math.min(y0, y1))); row < end; row++) {
        const crossings = rows.get(row) ?? [];
        crossings.push([x0 + ((row + 0.5 - y0) * (x1 - x0)) / (y1 - y0), Math.sign(y1 - y0)]);
        rows.set(row, crossings);
      }
    });
  }
  return rows;
}

function fill({ width, height, pixels }: Bitmap, { outlines, grey, isEvenOdd }: Shape): void {
  for (const [row, crossings] of crossingsOf(outlines, height)) {
    let [winding, start] = [0, 0];
    for (const [x, direction] of crossings.sort(([a], [b]) => a - b)) {
      const end = row * width + Math.min(width, Math.max(0, Math.round(x) || 0));
      if (isEvenOdd ? winding % 2 : winding) pixels.fill(grey, start, end);
      winding += direction;
      start = end;
    }
  }
}

/** Paints the part of a page where small shapes gather. Null when too few do to make a QR code. */
export function paintShapes(shapes: Shape[]): Bitmap | null {
  const modules = shapes.flatMap(({ outlines }) => outlines.filter(isModule));
  if (modules.length < minModules) return null;

  const { left, top, right, bottom } = boxOf(modules.flat());
  const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin];
  const scale = Math.min(
    maxPixelsPerPoint,
    Math.sqrt(maxPixels / (width * height)),
    maxSide / Math.max(width, height),
  );
  const toPixel = ([x, y]: Point): Point => [
    (x - left + margin) * scale,
    (y - top + margin) * scale,
  ];

  const bitmap = blankBitmap(Math.ceil(width * scale), Math.ceil(height * scale));
  // Clipping and transparency are ignored, so a later, larger shape would wrongly cover the code.
  const last = shapes.findLastIndex(({ outlines }) => outlines.some(isModule));
  for (const shape of shapes.slice(0, last + 1)) {
    fill(bitmap, { ...shape, outlines: shape.outlines.map((outline) => outline.map(toPixel)) });
  }
  return bitmap;
}
