import { Button, chakra, HStack, Text } from '@chakra-ui/react';
import {
  maxQueryTerms,
  parseSearch,
  printSearch,
  type SearchKeys,
  type SearchTerm,
} from '@mailwarden/validation';
import { Plus } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Exploration } from '../exploration.ts';
import { FilterRow } from './filter-row.tsx';

const blankTerm: SearchTerm = { key: null, operator: 'contains', values: [''], negated: false };

/** A query's terms. Null if it does not parse, and so cannot be shown as filters. */
function toTerms(query: string, keys: SearchKeys): SearchTerm[] | null {
  const parsed = parseSearch(query, keys);
  if (!parsed.ok) return null;
  return parsed.terms.length > 0 ? parsed.terms : [blankTerm];
}

/** A filter that has no value yet is no part of the query. */
function toQuery(terms: SearchTerm[]): string {
  const filled = terms.map((term) => ({
    ...term,
    values: term.values.map((value) => value.trim()).filter(Boolean),
  }));
  return printSearch(filled.filter(({ values }) => values.length > 0));
}

/** A second view of the search box's text: a change to either shows in the other. */
export function FilterBuilder({ exploration }: { exploration: Exploration }): ReactElement {
  const { t } = useTranslation();
  const { log, draft, setDraft, submit } = exploration;
  const [built, setBuilt] = useState({ query: draft, terms: toTerms(draft, log.keys) });
  const terms = built.query === draft ? built.terms : toTerms(draft, log.keys);
  const isReadable = parseSearch(draft, log.keys).ok;

  function change(next: SearchTerm[]): void {
    const query = toQuery(next);
    setBuilt({ query, terms: next });
    setDraft(query);
  }
  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    if (isReadable) submit(draft.trim());
  }

  return (
    <chakra.form
      aria-label={t('logs.tools.builder')}
      onSubmit={onSubmit}
      display="grid"
      gap="2"
      mx="4"
      mb="3"
      p="3"
      bg="bg.subtle"
      borderWidth="1px"
      rounded="l3"
    >
      {!terms && (
        <Text color="fg.muted" pt="8">
          {t('explorer.builder.unreadable')}
        </Text>
      )}
      {terms?.map((term, place) => (
        <FilterRow
          // biome-ignore lint/suspicious/noArrayIndexKey: a filter has nothing but its place to be known by
          key={place}
          log={log}
          term={term}
          number={place + 1}
          onChange={(changed) => change(terms.with(place, changed))}
          onRemove={() => change(terms.toSpliced(place, 1))}
        />
      ))}
      <HStack>
        <Button
          size="xs"
          variant="outline"
          disabled={!terms || terms.length >= maxQueryTerms}
          onClick={() => change([...(terms ?? []), blankTerm])}
        >
          <Plus />
          {t('explorer.builder.add')}
        </Button>
        <Button type="submit" size="xs" colorPalette="accent" disabled={!isReadable}>
          {t('logs.search')}
        </Button>
      </HStack>
    </chakra.form>
  );
}
