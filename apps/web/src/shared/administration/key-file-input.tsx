import { HStack, Input, Text } from '@chakra-ui/react';
import { FileKey } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

interface KeyFileInputProps {
  /** The name of the chosen file. */
  name?: string;
  onChange(file: File | undefined): void;
}

/**
 * A file input. The native control is invisible on top, since its text is in the browser's
 * language.
 */
export function KeyFileInput({ name, onChange }: KeyFileInputProps): ReactElement {
  const { t } = useTranslation();
  return (
    <HStack
      position="relative"
      width="full"
      height="10"
      px="3"
      borderWidth="1px"
      borderStyle={name ? 'solid' : 'dashed'}
      borderColor="border.emphasized"
      rounded="l2"
      _hover={{ bg: 'bg.subtle' }}
      _focusWithin={{ outline: '2px solid {colors.accent.focusRing}', outlineOffset: '-1px' }}
    >
      <FileKey size={16} />
      <Text truncate fontWeight="medium" aria-hidden>
        {name ?? t('directory.chooseKeyFile')}
      </Text>
      <Input
        type="file"
        accept=".json,application/json"
        position="absolute"
        inset="0"
        opacity="0"
        cursor="pointer"
        onChange={({ target }) => onChange(target.files?.[0])}
      />
    </HStack>
  );
}
