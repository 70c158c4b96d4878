import { Toaster as ChakraToaster, Portal, Stack, Toast } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { toaster } from './toasts.ts';

export function Toaster(): ReactElement {
  const { t } = useTranslation();
  return (
    <Portal>
      <ChakraToaster toaster={toaster} aria-label={t('ui.notifications')}>
        {({ id, title, description, meta }) => (
          <Toast.Root
            cursor="pointer"
            style={meta?.speed ? { transitionDuration: `${meta.speed}ms` } : undefined}
            onClick={() => toaster.dismiss(id)}
          >
            <Toast.Indicator />
            <Stack gap="0.5" minW="0">
              <Toast.Title>{title}</Toast.Title>
              {description && <Toast.Description>{description}</Toast.Description>}
            </Stack>
          </Toast.Root>
        )}
      </ChakraToaster>
    </Portal>
  );
}
