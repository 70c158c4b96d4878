import { Button, Flex, Grid, HStack, Stack, Text } from '@chakra-ui/react';
import type { GeneralSettings } from '@mailwarden/contracts';
import {
  maxPersonNameLength,
  maxProtectedPeople,
  parsePersonAddress,
} from '@mailwarden/validation';
import { Plus, X } from 'lucide-react';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Address } from '../../shared/mail/address.tsx';
import { describeProblem } from '../../shared/protection/wording.ts';
import { IconAction } from '../../shared/ui/icon-action.tsx';
import { Panel } from '../../shared/ui/panel.tsx';
import { TextInput } from '../../shared/ui/text-input.tsx';
import type { SettingsPanelProps } from './settings-draft.ts';

type Person = GeneralSettings['people'][number];

const blank = { name: '', address: '', wasSent: false };

function PersonForm({
  people,
  onAdd,
}: {
  people: Person[];
  onAdd(person: Person): void;
}): ReactElement {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(blank);
  const name = typed.name.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const entry = parsePersonAddress(typed.address);

  function findError(): string | undefined {
    if (typeof entry === 'string') return describeProblem(t, entry);
    const isKnown = people.some((each) => each.name === name && each.address === entry.value);
    if (isKnown) return describeProblem(t, 'EMAIL_EXISTS');
    const max = maxProtectedPeople;
    return people.length >= max ? t('generalSettings.tooMany', { max }) : undefined;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const isValid = name !== '' && typeof entry !== 'string' && !findError();
    if (isValid) onAdd({ name, address: entry.value });
    setTyped(isValid ? blank : { ...typed, wasSent: true });
  }

  return (
    <Grid asChild gap="3" alignItems="start" templateColumns={{ md: '1fr 1fr auto' }}>
      <form noValidate onSubmit={submit}>
        <TextInput
          size="sm"
          label={t('generalSettings.people.name')}
          maxLength={maxPersonNameLength}
          error={typed.wasSent && name === '' && t('ui.required')}
          value={typed.name}
          onChange={(value) => setTyped({ ...typed, name: value })}
        />
        <TextInput
          size="sm"
          inputMode="email"
          label={t('generalSettings.people.address')}
          placeholder="name@example.com"
          error={typed.wasSent && findError()}
          value={typed.address}
          onChange={(address) => setTyped({ ...typed, address })}
        />
        <Button type="submit" size="sm" variant="outline" md={{ mt: '26px' }}>
          <Plus /> {t('generalSettings.people.add')}
        </Button>
      </form>
    </Grid>
  );
}

export function PeoplePanel({ draft }: SettingsPanelProps): ReactElement {
  const { t } = useTranslation();
  const { people } = draft.values;
  return (
    <Panel title={t('generalSettings.people.title')}>
      <Stack gap="3">
        <Text color="fg.muted">{t('generalSettings.people.text')}</Text>
        {people.length > 0 && (
          <Grid
            as="ul"
            columnGap="6"
            templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
          >
            {people.map(({ name, address }, position) => (
              <HStack as="li" key={`${name} ${address}`} py="1" borderTopWidth="1px">
                <Flex flex="1" minW="0" direction="column">
                  <Text truncate>{name}</Text>
                  <Flex color="fg.muted" fontSize="xs">
                    <Address value={address} />
                  </Flex>
                </Flex>
                <IconAction
                  label={t('ui.chips.remove', { value: name })}
                  onClick={() => draft.change({ people: people.toSpliced(position, 1) })}
                >
                  <X />
                </IconAction>
              </HStack>
            ))}
          </Grid>
        )}
        <PersonForm
          people={people}
          onAdd={(person) => draft.change({ people: [...people, person] })}
        />
      </Stack>
    </Panel>
  );
}
