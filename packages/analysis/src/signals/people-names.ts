import { skeleton } from '../domains/skeleton.ts';
import { remembered } from '../remembered.ts';
import type { Person } from '../types.ts';

const japanese = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const looksOf = remembered(skeleton);

function wordsOf(text: string): string[] {
  return text
    .replace(/\p{Cf}/gu, '')
    .split(/[^\p{L}\p{M}\d]+/u)
    .filter((word) => word !== '')
    .map(looksOf);
}

const wordsOfName = remembered(wordsOf);

/** In any order and with any title around it: "ASHBY, Tom (CEO)" bears the name Tom Ashby. */
export function personNamedIn(text: string, people: readonly Person[]): Person | undefined {
  if (people.length === 0) return undefined;
  const shown = wordsOf(text);
  const [shownWords, unspaced] = [new Set(shown), shown.join('')];
  return people.find(({ name }) => {
    const words = wordsOfName(name);
    // Japanese names are written with or without a space.
    const joined = words.join('');
    if (japanese.test(name) && joined.length >= 3 && unspaced.includes(joined)) return true;
    // One word, such as "Support" or a first name, belongs to too many people.
    return words.length > 1 && words.every((word) => shownWords.has(word));
  });
}
