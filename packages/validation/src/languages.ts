export const languages = ['en', 'fr', 'ja'] as const;
export type Language = (typeof languages)[number];

/** Takes the first language tag that is given, such as `fr-CA`. Any other language is English. */
export function chooseLanguage(...tags: (string | null | undefined)[]): Language {
  const code = tags.find(Boolean)?.slice(0, 2).toLowerCase();
  return languages.find((language) => language === code) ?? 'en';
}
