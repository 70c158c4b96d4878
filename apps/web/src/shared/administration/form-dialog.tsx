import { Button, CloseButton, Dialog, Portal } from '@chakra-ui/react';
import { type ReactElement, type ReactNode, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FormAlert } from './form-alert.tsx';

interface FormDialogProps {
  title: string;
  /** Without one, the dialog only tells something. */
  action?: {
    label: string;
    run(): void;
    state: { isPending: boolean; error: unknown };
    isValid?: boolean;
    isDestructive?: boolean;
  };
  onClose(): void;
  /** A function is told whether the form has been sent, for its fields' messages. */
  children: ReactNode | ((submitted: boolean) => ReactNode);
}

export function FormDialog({ title, action, onClose, children }: FormDialogProps): ReactElement {
  const { t } = useTranslation();
  const [submitted, setSubmitted] = useState(false);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // React passes an event up through a portal, to any form that the dialog was opened from.
    event.stopPropagation();
    setSubmitted(true);
    if (action && action.isValid !== false && !action.state.isPending) action.run();
  }

  return (
    <Dialog.Root open onOpenChange={onClose} closeOnInteractOutside={false}>
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner px="3">
          <Dialog.Content>
            <form noValidate onSubmit={submit}>
              <Dialog.Header pe="12">
                <Dialog.Title overflowWrap="anywhere">{title}</Dialog.Title>
              </Dialog.Header>
              <Dialog.Body display="grid" gridTemplateColumns="minmax(0, 1fr)" gap="4">
                {typeof children === 'function' ? children(submitted) : children}
                <FormAlert error={action?.state.error} />
              </Dialog.Body>
              <Dialog.Footer flexWrap="wrap">
                <Button size="sm" variant="outline" onClick={onClose}>
                  {action ? t('ui.cancel') : t('users.done')}
                </Button>
                {action && (
                  <Button
                    type="submit"
                    size="sm"
                    colorPalette={action.isDestructive ? 'danger' : 'accent'}
                    loading={action.state.isPending}
                    loadingText={action.label}
                  >
                    {action.label}
                  </Button>
                )}
              </Dialog.Footer>
            </form>
            <Dialog.CloseTrigger asChild>
              <CloseButton size="sm" aria-label={t('ui.close')} />
            </Dialog.CloseTrigger>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
