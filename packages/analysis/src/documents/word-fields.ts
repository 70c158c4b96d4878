import type { Findings } from './findings.ts';

/** Word's own marks for the start of a field, the start of its result, and its end. */
export const fieldMarks = { begin: '\x13', separate: '\x14', end: '\x15' } as const;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the field marks
const markOrText = /[\x13-\x15]|[^\x13-\x15]+/g;

/** `QUOTE 68 68 69` spells DDE by its character codes. */
function evaluate(instruction: string): string {
  if (!/^\s*QUOTE\s+\d/i.test(instruction)) return '';
  return (instruction.match(/\d+/g) ?? [])
    .map((code) => String.fromCharCode(Number(code)))
    .join('');
}

function readInstruction(instruction: string, findings: Findings): void {
  const [, command = '', rest = ''] = /^\s*(\w+)(.*)/s.exec(instruction) ?? [];
  const name = command.toUpperCase();
  if (name === 'DDE' || name === 'DDEAUTO') findings.addCode('dde', name, rest.trim());

  // A switch in first place, such as `\l`, leads within the document.
  const [, quoted, bare] = /^\s*(?:"([^"]*)"|([^\s"\\]\S*))/.exec(rest) ?? [];
  const target = (quoted ?? bare ?? '').replaceAll('\\\\', '\\');
  if (name === 'HYPERLINK') findings.add('links', target);
  if (name === 'INCLUDEPICTURE' && /^(https?:|\\\\)/i.test(target)) findings.add('links', target);
  if (name === 'INCLUDETEXT') findings.addLoaded(target);
}

/** Finds the links, DDE commands and included documents among the fields of Word text. */
export function readFields(text: string, findings: Findings): void {
  const open: { instruction: string; isInResult: boolean }[] = [];
  const append = (piece: string): void => {
    const field = open.at(-1);
    if (field && !field.isInResult) field.instruction += piece;
  };
  const close = (): void => {
    const { instruction = '' } = open.pop() ?? {};
    readInstruction(instruction, findings);
    append(evaluate(instruction));
  };

  for (const [piece] of text.matchAll(markOrText)) {
    if (piece === fieldMarks.begin) open.push({ instruction: '', isInResult: false });
    else if (piece === fieldMarks.separate) Object.assign(open.at(-1) ?? {}, { isInResult: true });
    else if (piece === fieldMarks.end) close();
    else append(piece);
  }
  while (open.length > 0) close();
}

/** Word shows a field's result, and not its instruction. */
export function withoutInstructions(text: string): string {
  /** For each open field, whether the text around it is shown. */
  const outside: boolean[] = [];
  let isShown = true;
  return text.replace(markOrText, (piece) => {
    if (piece === fieldMarks.begin) {
      outside.push(isShown);
      isShown = false;
    } else if (piece === fieldMarks.separate) isShown = outside.at(-1) ?? true;
    else if (piece === fieldMarks.end) isShown = outside.pop() ?? true;
    else if (isShown) return piece;
    return '';
  });
}
