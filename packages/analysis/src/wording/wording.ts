/** A lure has to make its point early, and the bound keeps every search cheap. */
const maxLength = 20_000;

/** Patterns for one idea, in any language. Written without accents, and with bounded gaps only. */
export function phrases(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'i');
}

/** The words of a message, searchable whatever their accents, width or invisible padding. */
export class Wording {
  readonly #written: string;
  /** Character for character as long as `#written`, so that a match can be quoted from it. */
  readonly #folded: string;

  constructor(text: string) {
    this.#written = text
      .replace(/\p{Cf}/gu, '')
      .replace(/\s+/g, ' ')
      .slice(0, maxLength)
      .normalize('NFKC');
    this.#folded = this.#written
      .replace(/[À-ÿ]/g, (letter) => letter.normalize('NFD').charAt(0))
      .replaceAll('’', "'");
  }

  /** The first match, as the message spells it. */
  find(pattern: RegExp): string | null {
    const match = pattern.exec(this.#folded);
    return match && this.#written.slice(match.index, match.index + match[0].length);
  }
}
