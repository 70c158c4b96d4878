import { Text } from '@chakra-ui/react';
import type { ConnectionDraft, ImapServer, MailboxOverview, Provider } from '@mailwarden/contracts';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Copyable } from '../../../shared/administration/copyable.tsx';
import { readServiceAccount } from '../../../shared/administration/service-account-fields.tsx';
import { GoogleFields, type GoogleForm, useMayStoreKey } from './google-fields.tsx';
import { ImapFields } from './imap-fields.tsx';
import { readImapForm, toImapForm } from './imap-form.ts';

export interface ConnectionForm {
  /** Null until the fields are complete. */
  draft: ConnectionDraft | null;
  /** The user lacks the permission to supply the missing credentials. */
  needsAdministrator?: boolean;
  fields(submitted: boolean): ReactNode;
}

function useImapForm(stored: ImapServer | null): ConnectionForm {
  const [form, setForm] = useState(() => toImapForm(stored));
  const reading = useMemo(() => readImapForm(form, stored), [form, stored]);
  return {
    draft: reading.draft,
    fields: (submitted) => (
      <ImapFields
        form={form}
        reading={reading}
        submitted={submitted}
        onChange={(change) => setForm((latest) => ({ ...latest, ...change }))}
      />
    ),
  };
}

function useGoogleForm(stored: MailboxOverview['serviceAccount']): ConnectionForm {
  const [form, setForm] = useState<GoogleForm>({
    hasNewKey: !stored,
    adminEmail: stored?.adminEmail ?? '',
  });
  const mayStoreKey = useMayStoreKey();
  const serviceAccount = form.hasNewKey ? readServiceAccount(form) : undefined;
  return {
    draft: serviceAccount === null ? null : { provider: 'google', serviceAccount },
    needsAdministrator: !stored && !mayStoreKey,
    fields: (submitted) => (
      <GoogleFields
        form={form}
        stored={stored}
        submitted={submitted}
        onChange={(change) => setForm((latest) => ({ ...latest, ...change }))}
      />
    ),
  };
}

function useMaildirForm(folder: string): ConnectionForm {
  const { t } = useTranslation();
  const label = t(`mailboxes.maildir.${folder.includes('/') ? 'folder' : 'folderInRoot'}`);
  return {
    draft: { provider: 'maildir' },
    fields: () => (
      <>
        <Text color="fg.muted">{t('mailboxes.maildir.text')}</Text>
        <Copyable label={label} value={folder} />
      </>
    ),
  };
}

/** The form of each provider. Each keeps its input while another provider is selected. */
export function useConnectionForms(
  overview: MailboxOverview,
  stored: ImapServer | null,
): Record<Provider, ConnectionForm> {
  return {
    google: useGoogleForm(overview.serviceAccount),
    imap: useImapForm(stored),
    maildir: useMaildirForm(overview.maildirFolder),
  };
}
