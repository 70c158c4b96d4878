import { Box, Button, chakra, Flex, HStack, Skeleton, Stack, Text } from '@chakra-ui/react';
import type { EmailDetails, RelatedEmails } from '@mailwarden/contracts';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { trpc } from '../../../shared/api/client.ts';
import { TimeCell } from '../../../shared/log/time-cell.tsx';
import { Address } from '../../../shared/mail/address.tsx';
import { VerdictBadge } from '../../../shared/mail/verdict-badge.tsx';
import { emailDetailsPath, emailsWithPath } from '../../../shared/navigation/paths.ts';
import { useAccess } from '../../../shared/session/access.ts';
import { Panel } from '../../../shared/ui/panel.tsx';
import { PanelFailure } from '../../../shared/ui/panel-failure.tsx';
import { SubjectCell } from '../log/cells.tsx';

const list = {
  as: 'ul',
  gap: '2',
  maxH: '22rem',
  overflowY: 'auto',
  css: { '& a:hover': { textDecoration: 'underline' } },
} as const;
const RecipientLink = chakra(Link, { base: { display: 'flex', flex: '1', minW: '0' } });

function Copies({ copies }: Pick<RelatedEmails, 'copies'>): ReactElement {
  const { t } = useTranslation();
  const { workspaceId } = useAccess().session;
  if (copies.items.length === 0)
    return <Text color="fg.muted">{t('emailDetails.related.noCopies')}</Text>;
  return (
    <Stack {...list}>
      {copies.items.map(({ id, to, verdict, receivedAt }) => (
        <HStack as="li" key={id}>
          <RecipientLink to={emailDetailsPath(workspaceId, id)}>
            {to ? <Address value={to} /> : t('emails.noRecipient')}
          </RecipientLink>
          <Box fontSize="xs" hideBelow="sm">
            <TimeCell time={receivedAt} />
          </Box>
          <VerdictBadge verdict={verdict} />
        </HStack>
      ))}
      {copies.hasMore && (
        <Text as="li" color="fg.muted">
          {t('emailDetails.related.moreCopies')}
        </Text>
      )}
    </Stack>
  );
}

function Similar({ similar }: Pick<RelatedEmails, 'similar'>): ReactElement {
  const { t, i18n } = useTranslation();
  if (similar.length === 0)
    return <Text color="fg.muted">{t('emailDetails.related.noSimilar')}</Text>;
  const join = (words: string[]): string => new Intl.ListFormat(i18n.language).format(words);
  return (
    <Stack {...list} gap="3">
      {similar.map((email) => (
        <li key={email.id}>
          <HStack justify="space-between">
            <SubjectCell email={email} />
            <VerdictBadge verdict={email.verdict} />
          </HStack>
          <Flex columnGap="2" wrap="wrap" fontSize="xs" color="fg.muted">
            <TimeCell time={email.receivedAt} />
            <Address value={email.to} />
            <Text color="fg">
              {t('emailDetails.related.shares', {
                what: join(
                  email.shares.map((name) => t(`emailDetails.related.likenesses.${name}`)),
                ),
              })}
            </Text>
          </Flex>
        </li>
      ))}
    </Stack>
  );
}

/** Who else got this message, and what else is like it. */
export function RelatedPanels({ email }: { email: EmailDetails }): ReactElement {
  const { t } = useTranslation();
  const { data, error, refetch } = trpc.emails.listRelated.useQuery({ id: email.id });
  const waiting = error ? (
    <PanelFailure error={error} onRetry={refetch} />
  ) : (
    <Skeleton height="5" />
  );
  const findAll = (key: string, value: string | null, label: string): ReactNode =>
    value && (
      <Button asChild size="2xs" variant="ghost" color="accent.fg">
        <Link to={emailsWithPath(key, value)}>{label}</Link>
      </Button>
    );

  return (
    <>
      <Panel
        title={t('emailDetails.related.copies')}
        action={
          data?.copies.hasMore &&
          findAll('messageId', email.messageId, t('emailDetails.related.allCopies'))
        }
      >
        {data ? <Copies copies={data.copies} /> : waiting}
      </Panel>
      <Panel
        title={t('emailDetails.related.similar')}
        action={findAll('from', email.from, t('emailDetails.related.allFromSender'))}
      >
        {data ? <Similar similar={data.similar} /> : waiting}
      </Panel>
    </>
  );
}
