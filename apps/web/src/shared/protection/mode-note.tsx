import { HStack, Text } from '@chakra-ui/react';
import { Info } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMode } from './use-mode.ts';

/** Says whether the current protection mode carries out the actions that a page sets. */
export function ModeNote(): ReactElement | null {
  const { t } = useTranslation();
  const mode = useMode();
  if (!mode) return null;
  return (
    <HStack align="flex-start" color="fg.muted" fontSize="xs" _icon={{ mt: '0.5', flexShrink: 0 }}>
      <Info size={14} />
      <Text>{t(`settingsForm.modeNotes.${mode}`)}</Text>
    </HStack>
  );
}
