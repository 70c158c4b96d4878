import { HStack, Input, Text } from '@chakra-ui/react';
import { FileKey } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';

/** The browser's own control lies unseen on top: it would speak the browser's language. */
export function KeyFileInput(props: { onChange(file: File | undefined): void }): ReactElement {
  const { t } = useTranslation();
  const [name, setName] = useState<string>();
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
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          setName(file?.name);
          props.onChange(file);
        }}
      />
    </HStack>
  );
}
