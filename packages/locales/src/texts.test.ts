import { auditActions, errorCatalogue } from '@mailwarden/contracts';
import { mailProblems, reasonParameters } from '@mailwarden/domain';
import { describe, expect, test } from 'vitest';
import { catalogues } from './catalogues.ts';
import { lexicon as enLexicon } from './en/lexicon.ts';
import { lexicon as frLexicon } from './fr/lexicon.ts';
import { lexicon as jaLexicon } from './ja/lexicon.ts';
import { terminalTexts } from './terminal.ts';

function flatten(texts, prefix = '') {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const lexicons = { en: enLexicon, fr: frLexicon, ja: jaLexicon };
async function catalogue(language) {
  const parts = await Promise.all(Object.values(catalogues).map((load) => load[language]()));
  const all = [...parts.map(({ texts }) => texts), terminalTexts[language]];
  return new Map([...all, { lexicon: lexicons[language] }].flatMap((texts) => flatten(texts)));
}
const placeholders = (text) => [...new Set(text.match(/(?<=\{\{)\w+/g))].sort();
const plural = /_(one|many|other)$/;
const english = await catalogue('en');

test('every error and every audited action has a text', () => {
  const keys = [
    ...Object.keys(errorCatalogue).map(
      (code) => `${mailProblems.includes(code) ? 'mailProblems' : 'errors'}.${code}`,
    ),
    ...auditActions.map((action) => `auditActions.${action}`),
  ];
  expect(keys.filter((key) => !english.has(key))).toEqual([]);
});

describe.each(['en', 'fr', 'ja'])('%s', async (language) => {
  const texts = await catalogue(language);

  test('has every key, in each plural form of the language, and no other', () => {
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    const expected = [...english.keys()].flatMap((key) =>
      plural.test(key) ? pluralCategories.map((form) => key.replace(plural, `_${form}`)) : key,
    );
    expect(new Set(texts.keys())).toEqual(new Set(expected));
  });

  test('fills every text, with the placeholders of the English one', () => {
    for (const [key, text] of texts) {
      expect(text.trim(), key).not.toBe('');
      const original = english.get(key.replace(plural, '_other'));
      expect(placeholders(text), key).toEqual(placeholders(original));
    }
  });

  test('shows all the evidence of each reason', () => {
    for (const [code, parameters] of Object.entries(reasonParameters)) {
      expect(placeholders(texts.get(`reasons.${code}`)), code).toEqual(parameters.toSorted());
    }
  });
});
