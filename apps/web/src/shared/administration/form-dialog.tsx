import { Button } from '@chakra-ui/react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FormAlert } from '../ui/form-alert.tsx';
import { Modal } from '../ui/modal.tsx';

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

  function submit(): void {
    setSubmitted(true);
    if (action && action.isValid !== false && !action.state.isPending) action.run();
  }

  const footer = (
    <>
      <FormAlert error={action?.state.error} />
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
    </>
  );
  return (
    <Modal title={title} size="md" footer={footer} holdsInput onSubmit={submit} onClose={onClose}>
      {typeof children === 'function' ? children(submitted) : children}
    </Modal>
  );
}
