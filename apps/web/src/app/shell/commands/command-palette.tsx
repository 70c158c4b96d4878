import { createListCollection, Dialog, HStack, Input, Kbd, Listbox, Text } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Command, useCommands } from './commands.ts';
import { openDialog } from './open-dialog.ts';

function CommandItem(props: { command: Command; isHighlighted: boolean }): ReactElement {
  const { command, isHighlighted } = props;
  return (
    <Listbox.Item
      item={command}
      highlightOnHover
      flex="none"
      gap="2.5"
      minH="9"
      _icon={{ boxSize: '4', flexShrink: 0, color: 'fg.muted' }}
      // Chakra's own highlight shows only after a key has been pressed.
      bg={isHighlighted ? 'accent.subtle' : undefined}
      _highlighted={{ outline: 'none' }}
    >
      <command.icon />
      <Listbox.ItemText truncate>{command.label}</Listbox.ItemText>
      <Text as="span" color="fg.muted" fontSize="xs">
        {command.context}
      </Text>
    </Listbox.Item>
  );
}

function KeyHints(): ReactElement {
  const { t } = useTranslation();
  return (
    <HStack aria-hidden hideBelow="md" px="4" py="2" gap="1.5" fontSize="xs" color="fg.muted">
      <Kbd size="sm">↑</Kbd>
      <Kbd size="sm">↓</Kbd>
      <Text me="3">{t('commands.hints.move')}</Text>
      <Kbd size="sm">Enter</Kbd>
      <Text me="auto">{t('commands.hints.choose')}</Text>
      <Kbd size="sm">Esc</Kbd>
      <Text>{t('ui.close')}</Text>
    </HStack>
  );
}

export function CommandPalette(): ReactElement {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const [pointedAt, setPointedAt] = useState<string | null>(null);
  const commands = useCommands(typed);
  const collection = createListCollection({ items: commands, groupBy: ({ group }) => group });
  // A command is always highlighted, so that Enter always does something.
  const highlighted = collection.find(pointedAt) ?? commands[0];

  return (
    <Listbox.Root
      collection={collection}
      gap="0"
      divideY="1px"
      loopFocus
      value={[]}
      highlightedValue={highlighted?.value ?? null}
      onHighlightChange={({ highlightedValue }) => setPointedAt(highlightedValue)}
      onSelect={({ value }) => {
        openDialog.set(null);
        collection.find(value)?.run();
      }}
    >
      <HStack px="4" gap="2.5" color="fg.muted">
        <Dialog.Title srOnly>{t('commands.palette')}</Dialog.Title>
        <Listbox.Label srOnly>{t('commands.open')}</Listbox.Label>
        <Search size={16} />
        <Listbox.Input asChild>
          <Input
            unstyled
            autoFocus
            role="combobox"
            aria-expanded
            aria-label={t('commands.placeholder')}
            placeholder={t('commands.placeholder')}
            flex="1"
            minW="0"
            height="12"
            bg="transparent"
            color="fg"
            _focusVisible={{ outline: 'none' }}
            _placeholder={{ color: 'fg.subtle' }}
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
              setPointedAt(null);
            }}
          />
        </Listbox.Input>
      </HStack>
      <Listbox.Content maxH="min(24rem, 60dvh)" p="2" borderWidth="0" rounded="0">
        {collection.group().map(([group, members]) => (
          <Listbox.ItemGroup key={group}>
            <Listbox.ItemGroupLabel color="fg.muted" fontSize="xs">
              {t(`commands.groups.${group as Command['group']}`)}
            </Listbox.ItemGroupLabel>
            {members.map((command) => (
              <CommandItem
                key={command.value}
                command={command}
                isHighlighted={command === highlighted}
              />
            ))}
          </Listbox.ItemGroup>
        ))}
        <Listbox.Empty p="4" color="fg.muted" textAlign="center">
          {t('commands.noMatch')}
        </Listbox.Empty>
      </Listbox.Content>
      <KeyHints />
    </Listbox.Root>
  );
}
