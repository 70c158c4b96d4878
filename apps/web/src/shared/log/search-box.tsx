import { chakra } from '@chakra-ui/react';
import { parseSearch, type SearchError } from '@mailwarden/validation';
import { Search } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isComposing, useShortcut } from '../navigation/shortcuts.ts';
import { TextInput } from '../ui/text-input.tsx';
import { useTools } from './fetched-tools.ts';
import type { Log } from './log.ts';
import { SearchProblem } from './search-problem.tsx';

interface SearchBoxProps {
  log: Log;
  text: string;
  onChange(text: string): void;
  onSearch(query: string): void;
}

/**
 * The error floats, so that the rows do not jump during typing. It is hidden while completions are
 * offered, since the token is then only unfinished.
 */
const floatingMessage = {
  '& [data-part=error-text]': {
    position: 'absolute',
    top: '100%',
    zIndex: 'dropdown',
    mt: '1',
    px: '3',
    py: '2',
    bg: 'bg.panel',
    rounded: 'l2',
    shadow: 'md',
  },
  '&:has([role=listbox])': {
    '& :is([data-part=error-text], mark)': { visibility: 'hidden' },
    '& input': { '--error-color': 'colors.accent.focusRing' },
  },
};

/** An unseen copy of the text, laid over the field, in which only the wrong token is marked. */
function TokenMark({
  text,
  error,
  scroll,
}: {
  text: string;
  error: SearchError;
  scroll: number;
}): ReactElement {
  return (
    <chakra.div
      aria-hidden
      position="absolute"
      top="0"
      insetInline="9"
      ps="1px"
      lineHeight="2.25rem"
      overflow="hidden"
      whiteSpace="pre"
      color="transparent"
      pointerEvents="none"
      fontSize="sm"
    >
      <span style={{ marginInlineStart: -scroll }}>{text.slice(0, error.start)}</span>
      <chakra.mark
        color="inherit"
        bg="danger.solid/15"
        rounded="xs"
        textDecoration="underline wavy"
        textDecorationColor="fg.error"
        textUnderlineOffset="3px"
      >
        {text.slice(error.start, error.end)}
      </chakra.mark>
    </chakra.div>
  );
}

/** Searches on Enter. A query that cannot be read is marked as it is typed, and is never sent. */
export function SearchBox({ log, text, onChange, onSearch }: SearchBoxProps): ReactElement {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const [hasFocus, setFocus] = useState(false);
  const [scroll, setScroll] = useState(0);
  const tools = useTools(hasFocus);
  const parsed = parseSearch(text, log.keys);
  useShortcut('/', () => input.current?.select());

  function onKeyDown({ key, nativeEvent, currentTarget }: KeyboardEvent<HTMLElement>): void {
    if (isComposing(nativeEvent) || nativeEvent.defaultPrevented) return;
    if (key === 'Enter' && parsed.ok) onSearch(text.trim());
    if (key === 'Escape') currentTarget.blur();
  }

  return (
    <chakra.search
      position="relative"
      flex={{ base: '1 1 18rem', lg: '1 1 12rem' }}
      minW="0"
      css={floatingMessage}
    >
      <TextInput
        ref={input}
        label={t('logs.search')}
        hideLabel
        role="searchbox"
        size="sm"
        ps="9"
        icon={<Search size={16} />}
        placeholder={log.placeholder}
        enterKeyHint="search"
        autoComplete="off"
        spellCheck={false}
        value={text}
        error={!parsed.ok && <SearchProblem error={parsed.error} query={text} keys={log.keys} />}
        onChange={onChange}
        onClear={() => onSearch('')}
        onKeyDown={onKeyDown}
        onFocus={() => setFocus(true)}
        onBlur={() => setFocus(false)}
        onScroll={({ currentTarget }) => setScroll(currentTarget.scrollLeft)}
      />
      {!parsed.ok && <TokenMark text={text} error={parsed.error} scroll={scroll} />}
      {tools && hasFocus && (
        <tools.Completions log={log} input={input} text={text} onChange={onChange} />
      )}
    </chakra.search>
  );
}
