import { Button, type ButtonProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Refusal } from '../refusal.tsx';

interface ConfirmFooterProps extends ButtonProps {
  error: unknown;
  onCancel(): void;
}

/** The footer of a dialog whose remediation has not started. Other props are the main button's. */
export function ConfirmFooter({ error, onCancel, ...button }: ConfirmFooterProps): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <Refusal error={error} />
      <Button size="sm" variant="outline" disabled={button.loading} onClick={onCancel}>
        {t('ui.cancel')}
      </Button>
      <Button size="sm" colorPalette="accent" {...button} />
    </>
  );
}
