import { foldText } from '@mailwarden/validation';

/** Folding can turn one character into many, and an index entry's size is limited. */
const longestIndexed = 600;

/** Folds text, and cuts it to fit in a b-tree entry. */
export function foldShort(text: string): string {
  const folded = foldText(text);
  return folded.length > longestIndexed ? [...folded].slice(0, longestIndexed).join('') : folded;
}

/** Folds a Message-ID without its angle brackets, which people and programs often drop. */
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
 * A number for each pair of adjacent non-ASCII characters. Trigrams miss words of two characters,
 * which most Japanese ones are, and all such text in a database whose locale is C. Pairs only
 * narrow a search: the text itself decides.
 */
export function pairsIn(folded: string): number[] {
  const pairs = new Set<number>();
  for (let place = 1; place < folded.length; place++) {
    const [first, second] = [folded.charCodeAt(place - 1), folded.charCodeAt(place)];
    if (first > 0x7f && second > 0x7f) pairs.add((first << 16) | second);
  }
  return [...pairs];
}
