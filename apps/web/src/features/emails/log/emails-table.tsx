import { chakra, HStack, Table } from '@chakra-ui/react';
import type { EmailRow } from '@mailwarden/contracts';
import { Paperclip } from 'lucide-react';
import { type MouseEvent, type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useFormat } from '../../../shared/i18n/format.ts';
import { Address } from '../../../shared/mail/address.tsx';
import { reveal } from '../../../shared/mail/hostile-text.ts';
import { VerdictBadge } from '../../../shared/mail/verdict-badge.tsx';
import { emailDetailsPath } from '../../../shared/navigation/paths.ts';
import { useShortcut } from '../../../shared/navigation/shortcuts.ts';
import { useAccess } from '../../../shared/session/access.ts';

const columns = [
  { field: 'received', width: '9.75rem' },
  { field: 'verdict', width: '8.25rem' },
  { field: 'from', width: '24%' },
  { field: 'to', width: '24%' },
  { field: 'subject', width: 'auto' },
] as const;

/** On a phone each row becomes a small card, with the same cells in other places. */
const asCards = {
  lgDown: {
    '& thead': { display: 'none' },
    '& tr': {
      display: 'grid',
      gridTemplate: '"verdict received" "subject subject" "from from" "to to" / 1fr auto',
      gap: '0.5',
      px: '4',
      py: '2.5',
      borderBottomWidth: '1px',
    },
    '& td': { height: 'auto', minW: '0', p: '0', border: 'none' },
  },
};

const SubjectLink = chakra(Link, { base: { truncate: true, outline: 'none' } });

/** The whole row opens the message, unless one is selecting its text. */
function followRowLink({ currentTarget, target }: MouseEvent<HTMLElement>): void {
  const isOnLink = target instanceof Element && target.closest('a');
  if (!isOnLink && getSelection()?.isCollapsed) currentTarget.querySelector('a')?.click();
}

function Row({ email }: { email: EmailRow }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { workspaceId } = useAccess().session;
  return (
    <Table.Row
      onClick={followRowLink}
      cursor="pointer"
      _hover={{ bg: 'bg.subtle' }}
      _focusWithin={{ bg: 'accent.subtle', boxShadow: 'inset 3px 0 {colors.accent.focusRing}' }}
    >
      <Table.Cell gridArea="received" color="fg.muted" whiteSpace="nowrap" lg={{ ps: '4' }}>
        <time dateTime={email.receivedAt}>{format.dateTime(email.receivedAt)}</time>
      </Table.Cell>
      <Table.Cell gridArea="verdict">
        <VerdictBadge verdict={email.verdict} />
      </Table.Cell>
      <Table.Cell gridArea="from">
        <HStack>{email.from ? <Address value={email.from} /> : t('emails.noSender')}</HStack>
      </Table.Cell>
      <Table.Cell gridArea="to" color="fg.muted">
        <HStack gap="1" lgDown={{ _before: { content: '"→"' } }}>
          {email.to ? <Address value={email.to} /> : t('emails.noRecipient')}
        </HStack>
      </Table.Cell>
      <Table.Cell gridArea="subject">
        <HStack color="fg.subtle">
          <SubjectLink
            to={emailDetailsPath(workspaceId, email.id)}
            color={email.subject ? 'fg' : undefined}
            fontWeight="medium"
            scrollMarginBlock="28"
          >
            <bdi>{reveal(email.subject) || t('emails.noSubject')}</bdi>
          </SubjectLink>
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
      </Table.Cell>
    </Table.Row>
  );
}

export function EmailsTable({ emails }: { emails: EmailRow[] }): ReactElement {
  const { t } = useTranslation();
  const body = useRef<HTMLTableSectionElement>(null);

  function moveFocus(step: 1 | -1): void {
    const links = [...(body.current?.querySelectorAll('a') ?? [])];
    const current = links.findIndex((link) => link.matches(':focus'));
    links[current < 0 ? 0 : current + step]?.focus();
  }
  useShortcut('j', () => moveFocus(1));
  useShortcut('k', () => moveFocus(-1));

  return (
    <Table.Root size="sm" tableLayout="fixed" aria-label={t('pages.logsEmails')} css={asCards}>
      <Table.Header position="sticky" top="topBar" zIndex="1">
        <Table.Row bg="bg.subtle">
          {columns.map(({ field, width }) => (
            <Table.ColumnHeader key={field} width={width} _first={{ ps: '4' }}>
              {t(`emails.fields.${field}`)}
            </Table.ColumnHeader>
          ))}
        </Table.Row>
      </Table.Header>
      <Table.Body ref={body}>
        {emails.map((email) => (
          <Row key={email.id} email={email} />
        ))}
      </Table.Body>
    </Table.Root>
  );
}
