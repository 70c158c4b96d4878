import type { ConnectionDraft, MailConnection } from '@mailwarden/contracts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client, trpc } from '../../../shared/api/client.ts';
import { toFailure } from '../../../shared/api/failure.ts';
import { type Saving, useSaving } from '../../../shared/protection/use-saving.tsx';
import { FormAlert } from '../../../shared/ui/form-alert.tsx';
import { showToast } from '../../../shared/ui/toasts.ts';

interface Choices {
  /** The connection that is being edited. */
  connection?: MailConnection;
  draft: ConnectionDraft | null;
  backfillDays: number;
}

async function connect(draft: ConnectionDraft, backfillDays: number): Promise<void> {
  try {
    await client.mailboxes.connect.mutate({ draft, backfillDays });
  } catch (error) {
    // The service connects a Maildir by itself, and may have done so since the test.
    if (draft.provider !== 'maildir' || toFailure(error).code !== 'ALREADY_CONNECTED') throw error;
  }
}

export function useConnectionSaving(choices: Choices, onSaved: () => void): Saving {
  const { connection, draft, backfillDays } = choices;
  const { t } = useTranslation();
  const cache = trpc.useUtils().mailboxes;
  // The version when editing began, so that a later save by someone else is detected.
  const [version, setVersion] = useState(connection?.version ?? 0);

  async function save(): Promise<void> {
    if (!draft) return;
    if (connection) await client.mailboxes.update.mutate({ id: connection.id, version, draft });
    else await connect(draft, backfillDays);
    await cache.invalidate();
    showToast({
      type: 'success',
      title: t(connection ? 'settingsForm.saved' : 'mailboxes.connected'),
    });
    onSaved();
  }

  async function reload(): Promise<void> {
    const { connections } = await client.mailboxes.getOverview.query();
    setVersion(connections.find(({ id }) => id === connection?.id)?.version ?? version);
  }

  const saving = useSaving(save, reload);
  const { code, reason: address } = toFailure(saving.error);
  if (code !== 'ALREADY_CONNECTED' || draft?.provider !== 'imap') return saving;
  return {
    ...saving,
    failure: <FormAlert error={saving.error} title={t('mailboxes.taken', { address })} />,
  };
}
