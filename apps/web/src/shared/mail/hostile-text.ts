import { defang } from '@mailwarden/validation';

/** Controls, direction marks and invisible characters. Joiners stay: emoji and scripts need them. */
const hidden = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}]/gu;

/** Spells out what would otherwise hide or reorder part of a message's text. */
export function reveal(text: string): string {
  return text.replace(hidden, (character) => {
    const code = character.codePointAt(0)?.toString(16).toUpperCase() ?? '';
    return `⟨U+${code.padStart(4, '0')}⟩`;
  });
}

/**
 * Reveals hidden characters and defangs links, for text that may be pasted where links become
 * clickable.
 */
export function revealAndDefang(text: string): string {
  return reveal(text).replace(/https?:\/\/\S+/gi, defang);
}

/** A domain in punycode, which exposes look-alike letters. */
export function toPunycode(domain: string): string {
  const isPlain = /^[ -~]*$/.test(domain) || /[/?#@:\\]/.test(domain);
  return !isPlain && URL.canParse(`http://${domain}`) ? new URL(`http://${domain}`).host : domain;
}
