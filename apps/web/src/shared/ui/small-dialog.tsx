import { CloseButton, Dialog, Portal } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface SmallDialogProps {
  title: string;
  size?: 'xs' | 'sm' | 'md' | 'lg';
  footer?: ReactNode;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is drawn. */
export function SmallDialog({
  title,
  size = 'sm',
  footer,
  onClose,
  children,
}: SmallDialogProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Dialog.Root open size={size} onOpenChange={onClose}>
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner px="3">
          <Dialog.Content>
            <Dialog.Header pb="2" pe="12">
              <Dialog.Title>{title}</Dialog.Title>
            </Dialog.Header>
            <Dialog.Body display="flex" flexDirection="column" gap="4">
              {children}
            </Dialog.Body>
            {footer && <Dialog.Footer>{footer}</Dialog.Footer>}
            <Dialog.CloseTrigger asChild>
              <CloseButton size="sm" aria-label={t('ui.close')} />
            </Dialog.CloseTrigger>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
