import { Button, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { modifierKey } from './modifier-key.ts';
import { openDialog } from './open-dialog.ts';

export function PaletteButton(): ReactElement {
  const { t } = useTranslation();
  return (
    <Button
      size="2xs"
      variant="ghost"
      gap="2"
      color="fg.muted"
      fontWeight="normal"
      aria-haspopup="dialog"
      aria-keyshortcuts="Control+K Meta+K"
      onClick={() => openDialog.set('palette')}
    >
      {t('commands.open')}
      <Text as="span" aria-hidden hideBelow="md" px="1" borderWidth="1px" rounded="l1">
        {modifierKey} K
      </Text>
    </Button>
  );
}
