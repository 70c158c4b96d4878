import { ObstacleError } from '../../files/obstacle-error.ts';
import type { Findings } from '../findings.ts';
import { limits } from '../limits.ts';
import { Parser } from './parser.ts';
import { Dictionary, type Value } from './values.ts';

export interface PdfObject {
  /** Null for a trailer, and for an object that lies within another's stream. */
  number: number | null;
  generation: number;
  value: Value;
}

const header = /(\d{1,10})[\0\s]+(\d{1,5})[\0\s]*$/;

/** Finds where each stream ends. Asked in file order, it searches no byte twice. */
function streamFinder(text: string): (start: number, stated: Value | undefined) => number {
  let next = -1;
  return (start, stated) => {
    const end = start + (typeof stated === 'number' && stated >= 0 ? stated : Number.NaN);
    if (end && /^\s*endstream/.test(text.slice(end, end + 16))) return end;
    if (next < start) next = text.indexOf('endstream', start);
    if (next === -1) next = text.length;
    const lineEnd = /\r?\n$|\r$/.exec(text.slice(Math.max(start, next - 2), next));
    return next - (lineEnd?.[0].length ?? 0);
  };
}

/**
 * Every object in the file, in order. The cross-reference table is not consulted: a reader repairs
 * a false one, so an object that it leaves out may run all the same.
 */
export function scanObjects(file: Buffer, findings: Findings): PdfObject[] {
  const text = file.toString('latin1');
  const findStreamEnd = streamFinder(text);
  const keyword = /(?<![a-z])obj|trailer(?=\s*<<)/g;
  const objects: PdfObject[] = [];
  let streamEnd = 0;

  function readObject(parser: Parser): Value {
    const headStart = parser.at;
    const value = parser.value();
    if (value instanceof Dictionary && parser.accept('stream')) {
      const start =
        parser.at + (/^[ \t]*\r?\n?/.exec(text.slice(parser.at, parser.at + 8))?.[0].length ?? 0);
      const end = findStreamEnd(start, value.get('Length'));
      value.stream = file.subarray(start, end);
      value.place = { start: headStart, end: start };
      streamEnd = Math.max(streamEnd, end);
    }
    return value;
  }

  function readAt(index: number, parser: Parser): void {
    const [, number, generation] = header.exec(text.slice(Math.max(0, index - 40), index)) ?? [];
    const isInStream = index < streamEnd;
    // Packed data spells `obj` now and then by chance.
    if (isInStream && !number) return;
    if (objects.length >= limits.pdfObjects) throw new ObstacleError('tooManyParts');
    const value = findings.attempt(() => readObject(parser)) ?? null;
    objects.push({
      number: number && !isInStream ? Number(number) : null,
      generation: Number(generation),
      value,
    });
  }

  findings.attempt(() => {
    for (let match = keyword.exec(text); match; match = keyword.exec(text)) {
      const parser = new Parser(text, keyword.lastIndex);
      readAt(match.index, parser);
      keyword.lastIndex = parser.at;
    }
  });
  if (!text.includes('%%EOF', streamEnd)) findings.note('damaged');
  return objects;
}
