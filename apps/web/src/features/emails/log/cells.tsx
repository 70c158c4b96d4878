import { chakra, HStack } from '@chakra-ui/react';
import type { EmailRow } from '@mailwarden/contracts';
import { Forward, type LucideIcon, Paperclip, ScanSearch } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RowLink } from '../../../shared/log/row-link.tsx';
import { Address } from '../../../shared/mail/address.tsx';
import { reveal } from '../../../shared/mail/hostile-text.ts';
import { emailDetailsPath } from '../../../shared/navigation/paths.ts';
import { useAccess } from '../../../shared/session/access.ts';

/** A fact that takes no more of the row than an icon, and is spelt out on hover. */
function Mark({ Icon, label }: { Icon: LucideIcon; label: string }): ReactElement {
  return (
    <chakra.span
      role="img"
      aria-label={label}
      title={label}
      position="relative"
      flexShrink="0"
      color="fg.subtle"
    >
      <Icon size={13} />
    </chakra.span>
  );
}

export function SubjectCell({ email }: { email: EmailRow }): ReactElement {
  const { t } = useTranslation();
  const { workspaceId } = useAccess().session;
  return (
    <HStack color="fg.subtle" minW="0">
      <RowLink to={emailDetailsPath(workspaceId, email.id)} subject={email.subject} />
      {email.attachmentCount > 0 && (
        <Mark
          Icon={Paperclip}
          label={t('emails.attachmentCount', { count: email.attachmentCount })}
        />
      )}
      {email.unscanned.length > 0 && (
        <Mark Icon={ScanSearch} label={t('emails.fields.unscanned')} />
      )}
    </HStack>
  );
}

/**
 * The group that passed the message on. In the table it takes the room that the sender's address
 * leaves, and is only an icon where that is little. On a phone it has its own line.
 */
function Via({ address }: { address: string }): ReactElement {
  const { t } = useTranslation();
  const label = t('emails.via', { address: reveal(address) });
  return (
    <HStack
      gap="1"
      flex="1 1 0"
      minW="13px"
      containerType="inline-size"
      color="fg.muted"
      fontSize="xs"
      lgDown={{ flexBasis: 'full' }}
    >
      <Mark Icon={Forward} label={label} />
      <chakra.span
        aria-hidden
        truncate
        css={{ '@container (max-width: 6rem)': { display: 'none' } }}
      >
        {label}
      </chakra.span>
    </HStack>
  );
}

export function SenderCell({ email }: { email: EmailRow }): ReactElement {
  const { t } = useTranslation();
  const { from, via } = email;
  return (
    <HStack gap="1.5" lgDown={{ flexWrap: 'wrap', rowGap: '0.5' }}>
      {from ? <Address value={from} /> : t('emails.noSender')}
      {via && <Via address={via} />}
    </HStack>
  );
}

export function RecipientCell({ email }: { email: EmailRow }): ReactElement {
  const { t } = useTranslation();
  return (
    <HStack gap="1" color="fg.muted" lgDown={{ _before: { content: '"→"' } }}>
      {email.to ? <Address value={email.to} /> : t('emails.noRecipient')}
    </HStack>
  );
}
