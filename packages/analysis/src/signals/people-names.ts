import { skeleton } from '../domains/skeleton.ts';
import type { Person } from '../types.ts';

const japanese = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const maxRemembered = 50_000;
/** A directory comes with every message, and working out how its names look is the slow part. */
const wordsByName = new Map<string, string[]>();

function wordsOf(text: string): string[] {
  return text
    .replace(/\p{Cf}/gu, '')
    .split(/[^\p{L}\p{M}\d]+/u)
    .filter((word) => word !== '')
    .map(skeleton);
}

function wordsOfName(name: string): string[] {
  if (wordsByName.size >= maxRemembered) wordsByName.clear();
  const words = wordsByName.get(name) ?? wordsOf(name);
  wordsByName.set(name, words);
  return words;
}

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
