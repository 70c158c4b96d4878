import { Flex, Stack, Text } from '@chakra-ui/react';
import { type Entry, type FormProblem, splitEntries } from '@mailwarden/validation';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../shared/protection/wording.ts';
import { ChipInput } from '../../shared/ui/chip-input/chip-input.tsx';
import { ChipTag } from '../../shared/ui/chip-input/chip-tag.tsx';
import type { ValidateChip } from '../../shared/ui/chip-input/chips.ts';
import { Panel } from '../../shared/ui/panel.tsx';
import type { SettingsPanelProps } from './settings-draft.ts';

interface ValuesPanelProps extends SettingsPanelProps {
  name: 'domains' | 'trustedRelays';
  max: number;
  parse(text: string): Entry | FormProblem;
}

/** A setting that is a set of domains or addresses. */
export function ValuesPanel({ draft, name, max, parse }: ValuesPanelProps): ReactElement {
  const { t } = useTranslation();
  const values = draft.values[name];

  const validate: ValidateChip = (text, accepted) => {
    if (values.length + accepted.length >= max) {
      return { errorType: 'TOO_MANY', text: t('generalSettings.tooMany', { max }) };
    }
    const entry = parse(text);
    if (typeof entry === 'string') return { errorType: entry, text: describeProblem(t, entry) };
    if (!values.includes(entry.value)) return null;
    const code = entry.kind === 'domain' ? 'DOMAIN_EXISTS' : 'IP_EXISTS';
    return { errorType: code, text: describeProblem(t, code) };
  };

  function add(texts: string[]): void {
    const added = texts
      .map(parse)
      .flatMap((entry) => (typeof entry === 'string' ? [] : entry.value));
    draft.change({ [name]: [...new Set([...values, ...added])] });
  }

  return (
    <Panel title={t(`generalSettings.${name}.title`)}>
      <Stack gap="3">
        <Text color="fg.muted">{t(`generalSettings.${name}.text`)}</Text>
        {values.length > 0 && (
          <Flex as="ul" gap="1.5" wrap="wrap">
            {values.map((value, position) => (
              <ChipTag
                key={value}
                chip={{ value, position, problem: null }}
                onRemove={() => draft.change({ [name]: values.toSpliced(position, 1) })}
              />
            ))}
          </Flex>
        )}
        <ChipInput
          hideLabel
          label={t(`generalSettings.${name}.add`)}
          openLabel={t(`generalSettings.${name}.add`)}
          placeholder={name === 'domains' ? 'example.com' : '192.0.2.0/24, mx.example.com'}
          split={splitEntries}
          validate={validate}
          onConfirm={({ correct }) => add(correct)}
        />
      </Stack>
    </Panel>
  );
}
