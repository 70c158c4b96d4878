/** The last extension and the one before it. Windows ignores dots and spaces at the end. */
export function lastExtensions(filename: string): { last: string; previous: string } {
  const parts = filename
    .slice(filename.lastIndexOf('/') + 1)
    .toLowerCase()
    .split('.')
    .slice(1)
    .map((part) => part.replace(/[\s_\p{Cf}]/gu, ''))
    .filter((part) => part !== '');
  return { last: parts.at(-1) ?? '', previous: parts.at(-2) ?? '' };
}
