import { Button, Flex, Input, Text } from '@chakra-ui/react';
import type { SearchTerm } from '@mailwarden/validation';
import { X } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { IconAction } from '../../ui/icon-action.tsx';
import { Select } from '../../ui/select.tsx';
import type { Log } from '../log.ts';

interface ValuesProps {
  log: Log;
  term: SearchTerm;
  onChange(term: SearchTerm): void;
}

const anyField = '*';

const comparisons = {
  contains: { operator: 'contains', negated: false },
  is: { operator: 'is', negated: false },
  lacks: { operator: 'contains', negated: true },
  isNot: { operator: 'is', negated: true },
} as const;
type Comparison = keyof typeof comparisons;

function comparisonsFor(log: Log, key: string | null): Comparison[] {
  if (key === null) return ['contains', 'lacks'];
  const kind = log.keys[key];
  return kind === 'text' || kind === 'hash'
    ? ['contains', 'is', 'lacks', 'isNot']
    : ['is', 'isNot'];
}

/** Where a key compares in one way only, `key:value` and `key:=value` are the same filter. */
function comparisonOf(term: SearchTerm, offered: Comparison[]): Comparison {
  const ofSign = offered.filter((name) => comparisons[name].negated === term.negated);
  return (
    ofSign.find((name) => comparisons[name].operator === term.operator) ?? ofSign[0] ?? 'contains'
  );
}

function ListedValues({
  log,
  term,
  onChange,
  names,
}: ValuesProps & { names: readonly string[] }): ReactElement[] {
  return names.map((name) => {
    const isChosen = term.values.includes(name);
    const values = isChosen
      ? term.values.filter((value) => value !== name)
      : [...term.values, name];
    return (
      <Button
        key={name}
        size="xs"
        variant={isChosen ? 'solid' : 'outline'}
        colorPalette={isChosen ? 'accent' : 'gray'}
        aria-pressed={isChosen}
        onClick={() => onChange({ ...term, values })}
      >
        {log.labelOf(term.key ?? '', name)}
      </Button>
    );
  });
}

function TypedValues({ term, onChange }: ValuesProps): ReactElement {
  const { t } = useTranslation();
  const { values } = term;
  return (
    <>
      {values.map((value, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a value changes as it is typed
        <Fragment key={place}>
          {place > 0 && (
            <Text fontSize="xs" color="fg.muted">
              {t('explorer.builder.or')}
            </Text>
          )}
          <Input
            size="xs"
            flex="1 1 9rem"
            maxW="xs"
            bg="bg"
            aria-label={t('explorer.builder.value')}
            value={value}
            onChange={({ target }) =>
              onChange({ ...term, values: values.with(place, target.value) })
            }
          />
        </Fragment>
      ))}
      {term.key && values.every(Boolean) && (
        <Button
          size="xs"
          variant="ghost"
          onClick={() => onChange({ ...term, values: [...values, ''] })}
        >
          {t('explorer.builder.addValue')}
        </Button>
      )}
    </>
  );
}

export function FilterRow(props: ValuesProps & { number: number; onRemove(): void }): ReactElement {
  const { log, term, number, onChange, onRemove } = props;
  const { t } = useTranslation();
  const kind = term.key === null ? 'text' : log.keys[term.key];
  const offered = comparisonsFor(log, term.key);
  const criteria = [
    { value: anyField, title: t('explorer.builder.anyField') },
    ...Object.keys(log.keys).map((key) => ({ value: key, title: log.labelOf(key) })),
  ];

  function changeKey(chosen: string): void {
    const key = chosen === anyField ? null : chosen;
    const keepsValue = typeof kind !== 'object' && typeof log.keys[chosen] !== 'object';
    onChange({
      ...term,
      key,
      operator: 'contains',
      values: keepsValue ? term.values.slice(0, 1) : [''],
    });
  }

  return (
    <Flex
      role="group"
      aria-label={t('explorer.builder.filter', { number })}
      gap="2"
      align="center"
      wrap="wrap"
      mdDown={{ pb: '2', borderBottomWidth: '1px' }}
    >
      <Select
        label={t('explorer.builder.criterion')}
        size="xs"
        width="11rem"
        options={criteria}
        value={term.key ?? anyField}
        onChange={changeKey}
      />
      <Select
        label={t('explorer.builder.comparison')}
        size="xs"
        width="10rem"
        options={offered.map((name) => ({
          value: name,
          title: t(`explorer.builder.comparisons.${name}`),
        }))}
        value={comparisonOf(term, offered)}
        onChange={(name) => onChange({ ...term, ...comparisons[name] })}
      />
      {typeof kind === 'object' ? (
        <ListedValues {...props} names={kind} />
      ) : (
        <TypedValues {...props} />
      )}
      <IconAction label={t('explorer.builder.remove')} ms="auto" onClick={onRemove}>
        <X />
      </IconAction>
    </Flex>
  );
}
