import { Box, Flex, Text } from '@chakra-ui/react';
import { applyCompletion, findCompletionPoint } from '@mailwarden/validation';
import {
  type ReactElement,
  type RefObject,
  useEffect,
  useEffectEvent,
  useId,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { reveal } from '../../mail/hostile-text.ts';
import { isComposing } from '../../navigation/shortcuts.ts';
import type { Log } from '../log.ts';
import { type Choice, useChoices } from './completion-choices.ts';

interface CompletionsProps {
  log: Log;
  input: RefObject<HTMLInputElement | null>;
  text: string;
  onChange(text: string): void;
}

const closingKey = /^(Enter|Escape|Arrow|Home|End)/;

/** Points the field at the list, for screen readers, while there is one. */
function useListRelation(
  input: CompletionsProps['input'],
  listId: string | null,
  place: number,
): void {
  useEffect(() => {
    const field = input.current;
    if (!field || !listId) return undefined;
    const attributes = {
      'aria-autocomplete': 'list',
      'aria-controls': listId,
      ...(place >= 0 && { 'aria-activedescendant': `${listId}-${place}` }),
    };
    for (const [name, value] of Object.entries(attributes)) field.setAttribute(name, value);
    return () => {
      for (const name of Object.keys(attributes)) field.removeAttribute(name);
    };
  }, [input, listId, place]);
}

/**
 * The keys and values that fit at the caret of the search box. Nothing is chosen until an arrow key
 * is pressed, so Enter searches for what was typed.
 */
export function Completions({ log, input, text, onChange }: CompletionsProps): ReactElement | null {
  const { t } = useTranslation();
  const listId = useId();
  const caret = input.current?.selectionStart ?? text.length;
  const [choosing, setChoosing] = useState({ text, place: -1, isClosed: false });
  const { place, isClosed } = choosing.text === text ? choosing : { place: -1, isClosed: false };
  const point = findCompletionPoint(text, caret, log.keys);
  const choices = useChoices(log, point);
  // After a finished term, completions open only on request, or they would cover the results.
  const isOffered = text === '' || point?.key || point?.typed || place >= 0;
  const isOpen = choices.length > 0 && !isClosed && Boolean(isOffered);
  useListRelation(input, isOpen ? listId : null, place);

  function choose({ value }: Choice): void {
    if (!point) return;
    const completed = applyCompletion(text, point, value);
    flushSync(() => onChange(completed.query));
    input.current?.setSelectionRange(completed.caret, completed.caret);
    setChoosing({ text: completed.query, place: -1, isClosed: false });
  }

  /** Says whether the list has used the key, which the search box then leaves alone. */
  function takeKey(key: string): boolean {
    const chosen = isOpen && choices[place];
    if (chosen && (key === 'Enter' || key === 'Tab')) {
      choose(chosen);
      return true;
    }
    const next = { ArrowDown: place + 1, ArrowUp: Math.max(place, 0) - 1 }[key];
    if (next !== undefined && choices.length > 0) {
      setChoosing({ text, place: (next + choices.length) % choices.length, isClosed: false });
      return true;
    }
    if (closingKey.test(key)) setChoosing({ text, place: -1, isClosed: true });
    return isOpen && key === 'Escape';
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!isComposing(event) && takeKey(event.key)) event.preventDefault();
  });
  useEffect(() => {
    const field = input.current;
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    field?.addEventListener('keydown', listener);
    return () => field?.removeEventListener('keydown', listener);
  }, [input]);

  if (!isOpen) return null;
  return (
    <Box
      id={listId}
      role="listbox"
      aria-label={t('explorer.completions')}
      position="absolute"
      top="100%"
      zIndex="dropdown"
      width="full"
      maxW="md"
      mt="1"
      p="1"
      bg="bg.panel"
      rounded="l2"
      shadow="md"
      onMouseDown={(event) => event.preventDefault()}
    >
      {choices.map((choice, index) => (
        <Flex
          key={choice.value}
          id={`${listId}-${index}`}
          role="option"
          aria-selected={index === place}
          justify="space-between"
          gap="4"
          px="2"
          py="1"
          rounded="l1"
          cursor="pointer"
          _hover={{ bg: 'bg.muted' }}
          _selected={{ bg: 'accent.subtle' }}
          onClick={() => choose(choice)}
        >
          <Text truncate>
            <bdi>{reveal(choice.value)}</bdi>
            {!point?.key && ':'}
          </Text>
          <Text color="fg.muted" flexShrink="0">
            {choice.label}
          </Text>
        </Flex>
      ))}
    </Box>
  );
}
