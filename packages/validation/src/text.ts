/**
 * The form in which text is compared: without case, Latin accents, invisible characters or
 * character width. Japanese voicing marks stay, since they tell words apart.
 */
export function foldText(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, '')
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .replace(/[‘’]/g, "'")
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Writes a link so that no program turns it into a live one. */
export function defang(link: string): string {
  return link.replace(/^http/i, 'hxxp').replace(/^[^/]*\/\/[^/?#]*|^[^/?#]*/, (origin) => {
    return origin.replaceAll('.', '[.]');
  });
}

/** Undoes the usual ways of defanging a link, a domain or an address. */
export function refang(text: string): string {
  return text
    .replace(/\[\.\]|\(\.\)|\[dot\]/gi, '.')
    .replace(/\[@\]|\[at\]/gi, '@')
    .replace(/\[(:|:\/\/)\]/g, '$1')
    .replace(/\bhxxp(?=s?:)/gi, 'http');
}
