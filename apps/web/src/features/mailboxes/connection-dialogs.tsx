import { Text } from '@chakra-ui/react';
import type { MailConnection } from '@mailwarden/contracts';
import { dayMs } from '@mailwarden/validation';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../shared/administration/form-dialog.tsx';
import { trpc } from '../../shared/api/client.ts';
import { BackfillChoice, backfillLengths } from './backfill-choice.tsx';

interface DialogProps {
  connection: MailConnection;
  title: string;
  onClose(): void;
}

/** The backfill lengths that reach further back than the mail already logged. */
export function remainingLengths({ backfill }: MailConnection): number[] {
  const logged = backfill ? (Date.now() - Date.parse(backfill.since)) / dayMs : 0;
  return backfillLengths.filter((days) => days > Math.round(logged));
}

export function BackfillDialog({ connection, title, onClose }: DialogProps): ReactElement {
  const { t } = useTranslation();
  const [lengths] = useState(remainingLengths(connection));
  const [days, setDays] = useState(lengths[0] ?? 1);
  const state = trpc.mailboxes.backfill.useMutation({ onSuccess: onClose });
  const action = {
    label: t('mailboxes.backfill.start'),
    state,
    run: () => state.mutate({ id: connection.id, days }),
  };
  return (
    <FormDialog title={title} size="sm" action={action} onClose={onClose}>
      <BackfillChoice lengths={lengths} value={days} onChange={setDays} />
    </FormDialog>
  );
}

export function DisconnectDialog({ connection, title, onClose }: DialogProps): ReactElement {
  const { t } = useTranslation();
  const state = trpc.mailboxes.disconnect.useMutation({ onSuccess: onClose });
  const action = {
    label: t('mailboxes.disconnect'),
    state,
    isDestructive: true,
    run: () => state.mutate({ id: connection.id }),
  };
  return (
    <FormDialog title={title} action={action} onClose={onClose}>
      <Text>{t('mailboxes.disconnectText')}</Text>
      <Text color="fg.muted">
        {t(connection.imap ? 'mailboxes.passwordsDeleted' : 'mailboxes.keyStays')}
      </Text>
    </FormDialog>
  );
}
