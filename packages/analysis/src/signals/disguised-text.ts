import type { Evidence } from '../evidence.ts';
import { type Finding, finding, strongest, when } from '../finding.ts';

const maxLength = 20_000;
/**
 * A word split by invisible characters. Only those between letters count: newsletters pad previews
 * with them.
 */
const splitWord = /[a-z]{1,20}(?:[\u200b-\u200d\u2060\ufeff]{1,9}[a-z]{1,20}){1,20}/gi;
/** A Cyrillic or Greek letter that passes for a Latin one, inside a Latin word. */
const mixedWord = /[A-Za-z]{1,20}[аеіорсѕухο]{1,3}[a-z]{1,20}|[АВЕКМНОРСТХΑΒΕΜΝΟΡΤ][a-z]{3,20}/g;
const disguise = /[\u200b-\u200d\u2060\ufeff\u0391-\u0456]/;
/**
 * The fewest disguised words that count in a body. Editors leave a few, and services break up
 * addresses to prevent linking.
 */
const minWordsInBody = 3;

function disguisedWord(pattern: RegExp, heading: string, body: string): string | undefined {
  const inBody = body.match(pattern) ?? [];
  return heading.match(pattern)?.[0] ?? (inBody.length >= minWordsInBody ? inBody[0] : undefined);
}

/** Words that are spelled so that people read them and filters do not. */
export function disguisedText({ sender, message, reading }: Evidence): Finding[] {
  const heading = `${sender.name} ${message.subject ?? ''}`.slice(0, maxLength);
  const body = `${reading.body.fresh}\n${reading.body.quoted}`.slice(0, maxLength);
  if (!disguise.test(heading) && !disguise.test(body)) return [];
  const weights = { phishing: 50, spam: 40, scam: 30, spearPhishing: 25 };
  return strongest([
    ...when(disguisedWord(splitWord, heading, body), (word) =>
      finding('hiddenCharacters', { word: word.replace(/\p{Cf}+/gu, '·') }, weights),
    ),
    ...when(disguisedWord(mixedWord, heading, body), (word) =>
      finding('mixedAlphabets', { word }, weights),
    ),
  ]);
}
