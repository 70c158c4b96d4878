/** The characters that end a typed entry: a comma, a semicolon or white space, in any width. */
export const entrySeparators = /[\s,;、，；､]/;

/** A quoted name with its address, a word that ends in `<…>`, a word, or a separator but a space. */
const lexeme =
  /["“][^"“”\r\n]{0,200}["”] *<[^<>\r\n]{0,320}>|[^\s,;、，；､<]*<[^<>\r\n,;]{0,320}>|[^\s,;、，；､]+|[\t\n\v\f\r\u2028\u2029,;、，；､]/g;

const isSeparator = (word: string): boolean => word.length === 1 && entrySeparators.test(word);
const isIpLike = (word: string): boolean =>
  /^(\p{Nd}+(\[\.\]|[.．])){3}\p{Nd}|^[\da-f]*:[\da-f]*:/iu.test(word);
const standsAlone = (word: string): boolean => /[@＠>]/.test(word) || isIpLike(word);

/** Whether a space lies inside one entry. Read apart, `ana @example.com` would list the domain. */
function continues(before: string, word: string): boolean {
  if (isIpLike(before)) return /[-‐–—−~〜～/]$/.test(before) || /^[-‐–—−~〜～/]/.test(word);
  if (/([@＠]|\[at\])$/i.test(before) || /^([@＠]|\[at\])$/i.test(word)) return true;
  return /^[@＠]/.test(word) && !/[.．@＠]/.test(before);
}

/** Takes the words of a display name off the end of those that came before its address. */
function takeName(words: string[], address: string): string[] {
  if (/^["“]/.test(address)) return [];
  const repeatsAddress = (word: string): boolean => address.includes(`<${word}>`);
  return words.splice(
    words.findLastIndex((word) => standsAlone(word) && !repeatsAddress(word)) + 1,
  );
}

/** The limit on joined words. It exceeds any entry, and keeps the work on hostile text linear. */
const longestJoined = 200;

function append(words: string[], word: string): void {
  const before = words.at(-1);
  if (word.endsWith('>') && word.includes('<')) {
    words.push([...takeName(words, word), word].join(' '));
  } else if (before && before.length < longestJoined && continues(before, word)) {
    words[words.length - 1] = `${before} ${word}`;
  } else {
    words.push(word);
  }
}

/** Cuts a text into its entries, valid or not. `Name <address>` and `first - last` stay whole. */
export function splitEntries(text: string): string[] {
  let words: string[] = [];
  const runs = [words];
  for (const [word] of text.matchAll(lexeme)) {
    if (!isSeparator(word)) append(words, word);
    else if (words.length > 0) {
      words = [];
      runs.push(words);
    }
  }
  return runs.flat();
}
