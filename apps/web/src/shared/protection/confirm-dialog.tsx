import { Button } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '../ui/modal.tsx';

export interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  size?: 'sm' | 'lg';
  canConfirm?: boolean;
  isDangerous?: boolean;
  isBusy?: boolean;
  /** Shown above the buttons, as is a failure, where no scrolling hides them. */
  warnings?: ReactNode;
  failure?: ReactNode;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { title, size = 'lg', canConfirm = true, isDangerous, isBusy, onClose } = props;
  const { t } = useTranslation();
  const footer = (
    <>
      {props.warnings}
      {props.failure}
      <Button size="sm" variant="outline" disabled={isBusy} onClick={onClose}>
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
    </>
  );
  return (
    <Modal
      title={title}
      size={size === 'lg' ? 'xl' : size}
      footer={footer}
      holdsInput
      isBusy={isBusy}
      onClose={onClose}
    >
      {props.children}
    </Modal>
  );
}
