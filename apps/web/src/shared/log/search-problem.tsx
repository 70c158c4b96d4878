import { Code, chakra } from '@chakra-ui/react';
import type { SearchError, SearchKeys } from '@mailwarden/validation';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

function advise(t: TFunction, { code }: SearchError, token: string, keys: SearchKeys): string {
  if (code === 'SEARCH_DUPLICATE_CRITERIA') return t('logs.useCommas');
  if (code === 'SEARCH_UNKNOWN_CRITERIA') {
    return t('logs.knownKeys', { keys: Object.keys(keys).join(', ') });
  }
  const typed = /\w+/.exec(token)?.[0].toLowerCase();
  const [, kind] = Object.entries(keys).find(([key]) => key.toLowerCase() === typed) ?? [];
  return Array.isArray(kind) ? t('logs.knownValues', { values: kind.join(', ') }) : '';
}

interface SearchProblemProps {
  error: SearchError;
  query: string;
  keys: SearchKeys;
}

export function SearchProblem({ error, query, keys }: SearchProblemProps): ReactElement {
  const { t } = useTranslation();
  const token = error.code === 'SEARCH_TOO_LONG' ? '' : query.slice(error.start, error.end);
  return (
    <chakra.span display="flex" flexWrap="wrap" alignItems="center" columnGap="2">
      <span>{t(`errors.${error.code}`)}</span>
      {token && (
        <Code colorPalette="danger" overflowWrap="anywhere">
          {token}
        </Code>
      )}
      <chakra.span color="fg.muted" fontWeight="normal">
        {advise(t, error, token, keys)}
      </chakra.span>
    </chakra.span>
  );
}
