import { chakra, HStack } from '@chakra-ui/react';
import type { EmailRow } from '@mailwarden/contracts';
import { Paperclip } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RowLink } from '../../../shared/log/row-link.tsx';
import { Address } from '../../../shared/mail/address.tsx';
import { emailDetailsPath } from '../../../shared/navigation/paths.ts';
import { useAccess } from '../../../shared/session/access.ts';

export function SubjectCell({ email }: { email: EmailRow }): ReactElement {
  const { t } = useTranslation();
  const { workspaceId } = useAccess().session;
  return (
    <HStack color="fg.subtle" minW="0">
      <RowLink to={emailDetailsPath(workspaceId, email.id)} subject={email.subject} />
      {email.attachmentCount > 0 && (
        <chakra.span
          role="img"
          flexShrink="0"
          aria-label={t('emails.attachmentCount', { count: email.attachmentCount })}
        >
          <Paperclip size={13} />
        </chakra.span>
      )}
    </HStack>
  );
}

export function SenderCell({ email }: { email: EmailRow }): ReactElement {
  const { t } = useTranslation();
  return <HStack>{email.from ? <Address value={email.from} /> : t('emails.noSender')}</HStack>;
}

export function RecipientCell({ email }: { email: EmailRow }): ReactElement {
  const { t } = useTranslation();
  return (
    <HStack gap="1" color="fg.muted" lgDown={{ _before: { content: '"→"' } }}>
      {email.to ? <Address value={email.to} /> : t('emails.noRecipient')}
    </HStack>
  );
}
