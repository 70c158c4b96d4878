import { greyOf } from '../pictures/bitmap.ts';
import type { Point, Shape } from '../pictures/paint-shapes.ts';
import type { OperatorList, Operators } from './pdf-js.ts';

/** The six numbers of an affine transform. */
type Matrix = ArrayLike<number> & Iterable<number>;

interface GraphicsState {
  matrix: Matrix;
  grey: number;
}

/** pdf.js writes a path as one list of numbers: a kind of segment, then its coordinates. */
const moveTo = 0;
const coordinatesByKind = [2, 2, 6, 4, 0];

function transform([a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: Matrix, [x, y]: Point): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

function multiply(outer: Matrix, [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: Matrix): Matrix {
  const linear = [...outer].slice(0, 4);
  return [...transform(linear, [a, b]), ...transform(linear, [c, d]), ...transform(outer, [e, f])];
}

/** A curve becomes straight lines through its control points, which is near enough for a scanner. */
function outlinesOf(path: ArrayLike<number>, matrix: Matrix): Point[][] {
  const outlines: Point[][] = [];
  for (let at = 0; at < path.length; ) {
    const kind = path[at++] ?? moveTo;
    if (kind === moveTo) outlines.push([]);
    for (const end = at + (coordinatesByKind[kind] ?? 0); at < end; at += 2) {
      outlines.at(-1)?.push(transform(matrix, [path[at] ?? 0, path[at + 1] ?? 0]));
    }
  }
  return outlines;
}

/** The filled paths of a page, in the order of painting. `pageMatrix` turns the page upright. */
export function shapesOf(list: OperatorList, ops: Operators, pageMatrix: Matrix): Shape[] {
  const evenOddFills = [ops.eoFill, ops.eoFillStroke, ops.closeEOFillStroke];
  const fills = [ops.fill, ops.fillStroke, ops.closeFillStroke, ...evenOddFills];
  const shapes: Shape[] = [];
  const saved: GraphicsState[] = [];
  let state: GraphicsState = { matrix: pageMatrix, grey: 0 };

  const concatenate = (matrix: Matrix | null): void => {
    if (matrix) state = { ...state, matrix: multiply(state.matrix, matrix) };
  };
  const restore = (): void => {
    state = saved.pop() ?? state;
  };
  const handlers: Record<number, (args: never) => void> = {
    [ops.save]: () => saved.push(state),
    [ops.restore]: restore,
    [ops.transform]: concatenate,
    [ops.paintFormXObjectBegin]([matrix]: [Matrix | null]) {
      saved.push(state);
      concatenate(matrix);
    },
    [ops.paintFormXObjectEnd]: restore,
    [ops.beginAnnotation]([, , placement, matrix]: [string, number[], Matrix, Matrix]) {
      state = { matrix: multiply(multiply(pageMatrix, placement), matrix), grey: 0 };
    },
    [ops.setFillRGBColor]([colour]: [string]) {
      state = { ...state, grey: greyOf(...Buffer.from(colour.slice(1), 'hex')) };
    },
    [ops.constructPath]([paint, [path]]: [number, [Float32Array | null]]) {
      if (!path || !fills.includes(paint)) return;
      const outlines = outlinesOf(path, state.matrix);
      shapes.push({ outlines, grey: state.grey, isEvenOdd: evenOddFills.includes(paint) });
    },
  };

  for (const [index, operator] of list.fnArray.entries()) {
    handlers[operator]?.(list.argsArray[index] as never);
  }
  return shapes;
}
