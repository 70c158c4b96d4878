import type { Span } from './types.ts';

/** A run of the query between spaces, where spaces inside double quotes do not count. */
export interface Token extends Span {
  text: string;
}

// A backslash escapes only a quote or itself. No two branches overlap, so matching is linear.
const quoted = String.raw`"(?:\\["\\]|\\(?!["\\])|[^"\\])*"`;
const token = new RegExp(String.raw`(?:${quoted}|"[^]*|[^\s"])+`, 'g');
const balanced = new RegExp(`^(?:${quoted}|[^"])*$`);
const listItem = new RegExp(`(?:^|,)((?:${quoted}|[^",])*)`, 'g');
const finishedItems = new RegExp(`^(?:${quoted}|[^"])*,`);
const quotedRun = new RegExp(quoted, 'g');

/**
 * Input methods and word processors type other quotes and full-width ASCII. Each stands for one
 * unit, so positions in the query still hold.
 */
function toPlainPunctuation(query: string): string {
  return query
    .replace(/[“”]/g, '"')
    .replace(/[！-～]/g, (character) => character.normalize('NFKC'));
}

export function tokenize(query: string): Token[] {
  return Array.from(toPlainPunctuation(query).matchAll(token), (match) => ({
    text: match[0],
    start: match.index,
    end: match.index + match[0].length,
  }));
}

export function hasOpenQuote(text: string): boolean {
  return !balanced.test(text);
}

/** Splits at the commas that stand outside quotes. */
export function splitValues(text: string): string[] {
  if (text.startsWith(',')) return [''];
  return Array.from(text.matchAll(listItem), (match) => match[1] ?? '');
}

/** What follows the last comma outside quotes. Its own quote may still be open. */
export function lastValue(text: string): string {
  return text.replace(finishedItems, '');
}

export function unquote(text: string): string {
  return text.replace(quotedRun, (run) => run.slice(1, -1).replace(/\\(["\\])/g, '$1'));
}

export function quote(value: string): string {
  const plain = toPlainPunctuation(value);
  return /^-|^=|[\s",:]/.test(plain) ? `"${plain.replace(/["\\]/g, '\\$&')}"` : plain;
}
