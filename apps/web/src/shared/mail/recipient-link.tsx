import type { EmailRow } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { emailDetailsPath } from '../navigation/paths.ts';
import { useAccess } from '../session/access.ts';
import { TextLink } from '../ui/text-link.tsx';
import { Address } from './address.tsx';

/** Leads to one recipient's copy of a message. It is kept short enough for a table on a phone. */
export function RecipientLink({ id, to }: Pick<EmailRow, 'id' | 'to'>): ReactElement {
  const { t } = useTranslation();
  const { workspaceId } = useAccess().session;
  return (
    <TextLink
      to={emailDetailsPath(workspaceId, id)}
      display="flex"
      maxW={{ base: '43vw', md: 'xs' }}
    >
      {to ? <Address wraps value={to} /> : t('emails.noRecipient')}
    </TextLink>
  );
}
