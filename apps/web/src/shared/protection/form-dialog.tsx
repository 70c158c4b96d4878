import { Button, CloseButton, Dialog, Portal } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export interface FormDialogProps {
  title: string;
  confirmLabel: string;
  size?: 'sm' | 'lg';
  canConfirm?: boolean;
  isDangerous?: boolean;
  /** While it is, the dialog cannot be closed: the outcome must be seen. */
  isBusy?: boolean;
  /** Shown above the buttons, as is a failure, where no scrolling hides them. */
  warnings?: ReactNode;
  failure?: ReactNode;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

export function FormDialog(props: FormDialogProps): ReactElement {
  const { title, size = 'lg', canConfirm = true, isDangerous, isBusy, onClose } = props;
  const { t } = useTranslation();
  return (
    <Dialog.Root
      open
      size={size}
      scrollBehavior="inside"
      closeOnInteractOutside={false}
      onOpenChange={() => isBusy || onClose()}
    >
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner px="3">
          <Dialog.Content maxW={size === 'lg' ? '3xl' : undefined}>
            <Dialog.Header pe="12" mdDown={{ ps: '4' }}>
              <Dialog.Title overflowWrap="anywhere">{title}</Dialog.Title>
            </Dialog.Header>
            <Dialog.Body
              display="grid"
              gridTemplateColumns="minmax(0, 1fr)"
              gap="5"
              mdDown={{ px: '4' }}
            >
              {props.children}
            </Dialog.Body>
            <Dialog.Footer flexWrap="wrap" pt="3" borderTopWidth="1px" mdDown={{ px: '4' }}>
              {props.warnings}
              {props.failure}
              <Button size="sm" variant="ghost" disabled={isBusy} onClick={onClose}>
                {t('ui.cancel')}
              </Button>
              <Button
                size="sm"
                colorPalette={isDangerous ? 'danger' : 'accent'}
                disabled={!canConfirm}
                loading={isBusy}
                onClick={props.onConfirm}
              >
                {props.confirmLabel}
              </Button>
            </Dialog.Footer>
            <Dialog.CloseTrigger asChild>
              <CloseButton size="sm" aria-label={t('ui.close')} />
            </Dialog.CloseTrigger>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
