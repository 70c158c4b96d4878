import { foldText } from '@mailwarden/validation';

/** Whether some texts hold every word of a search, whatever their case and accents. */
export function createMatcher(search: string): (...texts: string[]) => boolean {
  const words = foldText(search).split(/\s+/).filter(Boolean);
  return (...texts) => {
    const text = foldText(texts.join(' '));
    return words.every((word) => text.includes(word));
  };
}
