import { foldText } from '@mailwarden/validation';

/** Folding can make one character many, and an index entry has a greatest size. */
const longestIndexed = 600;

/** For a column that a b-tree holds whole. */
export function foldShort(text: string): string {
  const folded = foldText(text);
  return folded.length > longestIndexed ? [...folded].slice(0, longestIndexed).join('') : folded;
}

/** Without its angle brackets, which people and programs keep or drop as they please. */
export function foldMessageId(messageId: string): string {
  return foldText(messageId).replace(/^<|>$/g, '');
}

/** Never part of folded text, so no match reaches from one item into the next. */
export const listSeparator = '\n';

/** A list as one text, which a trigram index can hold. */
export function foldList(items: readonly string[]): string {
  const distinct = new Set(items.map(foldText));
  return distinct.size === 0 ? '' : ['', ...distinct, ''].join(listSeparator);
}

/**
 * A number for each two neighbouring characters outside ASCII. Trigrams miss words of two
 * characters, which most Japanese ones are, and all such text in a database whose locale is C.
 * They only narrow a search: the text itself decides.
 */
export function pairsIn(folded: string): number[] {
  const pairs = new Set<number>();
  for (let place = 1; place < folded.length; place++) {
    const [first, second] = [folded.charCodeAt(place - 1), folded.charCodeAt(place)];
    if (first > 0x7f && second > 0x7f) pairs.add((first << 16) | second);
  }
  return [...pairs];
}
