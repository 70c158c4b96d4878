/** Cuts hostile text to `maxLength` and removes what a database refuses: NUL, half a character. */
export function storableText(text: string, maxLength: number): string {
  return text
    .slice(0, maxLength)
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .replaceAll('\0', '');
}
