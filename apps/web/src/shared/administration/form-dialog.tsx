import { Button } from '@chakra-ui/react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FormAlert } from '../ui/form-alert.tsx';
import { Modal } from '../ui/modal.tsx';
import { focusRefusedField } from './focus-refused-field.ts';

interface FormDialogProps {
  title: string;
  size?: 'sm' | 'md';
  /** The submit button. Without it, the dialog is only informational. */
  action?: {
    label: string;
    run(): void;
    state: { isPending: boolean; error: unknown };
    /** A form that is not valid can be submitted, so that its fields say what is wrong. */
    isValid?: boolean;
    /** Disables the button when there is nothing to send. */
    isDisabled?: boolean;
    isDestructive?: boolean;
  };
  onClose(): void;
  /**
   * A function child receives whether the form was submitted, so that its fields can show errors.
   */
  children: ReactNode | ((submitted: boolean) => ReactNode);
}

export function FormDialog(props: FormDialogProps): ReactElement {
  const { title, size = 'md', action, onClose, children } = props;
  const { t } = useTranslation();
  const [submitted, setSubmitted] = useState(false);
  const isBusy = action?.state.isPending;

  function submit(): void {
    setSubmitted(true);
    if (action?.isValid === false) focusRefusedField();
    else if (!isBusy) action?.run();
  }

  const footer = (
    <>
      <FormAlert error={action?.state.error} />
      <Button size="sm" variant="outline" disabled={isBusy} onClick={onClose}>
        {action ? t('ui.cancel') : t('ui.done')}
      </Button>
      {action && (
        <Button
          type="submit"
          size="sm"
          colorPalette={action.isDestructive ? 'danger' : 'accent'}
          disabled={action.isDisabled}
          loading={isBusy}
          loadingText={action.label}
        >
          {action.label}
        </Button>
      )}
    </>
  );
  return (
    <Modal
      title={title}
      size={size}
      footer={footer}
      holdsInput
      isBusy={isBusy}
      onSubmit={submit}
      onClose={onClose}
    >
      {typeof children === 'function' ? children(submitted) : children}
    </Modal>
  );
}
