import type { lexicon as english } from '@mailwarden/locales/en/lexicon';
import type { Language } from '@mailwarden/validation';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useDeferredValue } from 'react';
import { useLanguage } from '../../shared/i18n/language.ts';

export type LexiconTexts = typeof english;

const catalogues: Record<Language, () => Promise<{ lexicon: LexiconTexts }>> = {
  en: () => import('@mailwarden/locales/en/lexicon'),
  fr: () => import('@mailwarden/locales/fr/lexicon'),
  ja: () => import('@mailwarden/locales/ja/lexicon'),
};

/** Suspends at first. On a change of language the old texts stay until the new ones are here. */
export function useLexiconTexts(): LexiconTexts {
  const language = useDeferredValue(useLanguage());
  return useSuspenseQuery({
    queryKey: ['lexicon', language],
    queryFn: async () => (await catalogues[language]()).lexicon,
    staleTime: 'static',
  }).data;
}
