/** Cuts hostile text to `maxLength` and removes what a database refuses: NUL, half a character. */
export function storableText(text: string, maxLength: number): string {
  const cut = text.slice(0, maxLength);
  if (!/[\0\ud800-\udfff]/.test(cut)) return cut;
  return cut.replace(/\p{Surrogate}/gu, '\ufffd').replaceAll('\0', '');
}
