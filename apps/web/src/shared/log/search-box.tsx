import { Code, chakra } from '@chakra-ui/react';
import { parseSearch, type SearchError, type SearchKeys } from '@mailwarden/validation';
import type { TFunction } from 'i18next';
import { Search } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isComposing, useShortcut } from '../navigation/shortcuts.ts';
import { TextInput } from '../ui/text-input.tsx';

interface SearchBoxProps {
  query: string;
  keys: SearchKeys;
  placeholder: string;
  onSearch(query: string): void;
}

function advise(t: TFunction, { code }: SearchError, token: string, keys: SearchKeys): string {
  if (code === 'SEARCH_DUPLICATE_CRITERIA') return t('logs.useCommas');
  if (code === 'SEARCH_UNKNOWN_CRITERIA') {
    return t('logs.knownKeys', { keys: Object.keys(keys).join(', ') });
  }
  const kind = keys[/\w+/.exec(token)?.[0].toLowerCase() ?? ''];
  return Array.isArray(kind) ? t('logs.knownValues', { values: kind.join(', ') }) : '';
}

function SearchProblem(props: {
  error: SearchError;
  query: string;
  keys: SearchKeys;
}): ReactElement {
  const { error, query, keys } = props;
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

/** Searches on Enter. A query that cannot be read is explained here, and is never sent. */
export function SearchBox({ query, keys, placeholder, onSearch }: SearchBoxProps): ReactElement {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  // A draft belongs to the query that it was typed over, and goes when the URL brings another.
  const [draft, setDraft] = useState({ over: query, text: query, isSent: true });
  if (draft.over !== query) setDraft({ over: query, text: query, isSent: true });
  const parsed = parseSearch(draft.text, keys);
  useShortcut('/', () => input.current?.select());

  function submit(): void {
    setDraft({ ...draft, isSent: true });
    if (parsed.ok) onSearch(draft.text.trim());
  }

  return (
    <chakra.search flex="1 1 20rem" minW="0">
      <TextInput
        ref={input}
        label={t('logs.search')}
        hideLabel
        role="searchbox"
        size="sm"
        icon={<Search size={16} />}
        placeholder={placeholder}
        enterKeyHint="search"
        autoComplete="off"
        spellCheck={false}
        value={draft.text}
        error={
          draft.isSent &&
          !parsed.ok && <SearchProblem error={parsed.error} query={draft.text} keys={keys} />
        }
        onChange={(text) => setDraft({ over: query, text, isSent: false })}
        onClear={() => onSearch('')}
        onKeyDown={({ key, nativeEvent, currentTarget }) => {
          if (isComposing(nativeEvent)) return;
          if (key === 'Enter') submit();
          if (key === 'Escape') currentTarget.blur();
        }}
      />
    </chakra.search>
  );
}
