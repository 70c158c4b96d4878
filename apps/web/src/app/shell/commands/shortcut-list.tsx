import { CloseButton, Dialog, Flex, HStack, Kbd } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { modifierKey } from './modifier-key.ts';

const shortcuts = [
  { name: 'palette', keys: [modifierKey, 'K'] },
  { name: 'search', keys: ['/'] },
  { name: 'next', keys: ['j'] },
  { name: 'previous', keys: ['k'] },
  { name: 'open', keys: ['Enter'] },
  { name: 'select', keys: ['x'] },
  { name: 'close', keys: ['Esc'] },
  { name: 'help', keys: ['?'] },
] as const;

export function ShortcutList(): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <Dialog.Header pb="1">
        <Dialog.Title>{t('commands.shortcuts.title')}</Dialog.Title>
      </Dialog.Header>
      <Dialog.Body as="dl" divideY="1px">
        {shortcuts.map(({ name, keys }) => (
          <Flex key={name} align="center" justify="space-between" gap="4" py="2">
            <dt>{t(`commands.shortcuts.${name}`)}</dt>
            <HStack as="dd" gap="1">
              {keys.map((key) => (
                <Kbd key={key} minW="6" justifyContent="center">
                  {key}
                </Kbd>
              ))}
            </HStack>
          </Flex>
        ))}
      </Dialog.Body>
      <Dialog.CloseTrigger asChild>
        <CloseButton size="sm" autoFocus aria-label={t('ui.close')} />
      </Dialog.CloseTrigger>
    </>
  );
}
