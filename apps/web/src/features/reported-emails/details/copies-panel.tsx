import { Box, Text, type TextProps } from '@chakra-ui/react';
import type { ClusterCopy, ReportCluster } from '@mailwarden/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../../../shared/administration/loaded.tsx';
import { RecordTable } from '../../../shared/administration/record-table.tsx';
import { trpc } from '../../../shared/api/client.ts';
import { TimeCell } from '../../../shared/log/time-cell.tsx';
import { RecipientLink } from '../../../shared/mail/recipient-link.tsx';
import { VerdictBadge } from '../../../shared/mail/verdict-badge.tsx';
import { emailsWithPath } from '../../../shared/navigation/paths.ts';
import { EmailStatus } from '../../../shared/remediation/email-status.tsx';
import { Paging } from '../../../shared/ui/paging.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { TextLink } from '../../../shared/ui/text-link.tsx';
import { usePaging } from '../../../shared/ui/use-paging.ts';

function Reporting({
  copy: { isReported },
  ...rest
}: TextProps & { copy: ClusterCopy }): ReactElement {
  const { t } = useTranslation();
  return (
    <Text color={isReported ? undefined : 'fg.muted'} {...rest}>
      {t(`reportedEmails.copies.${isReported ? 'isReported' : 'isUnreported'}`)}
    </Text>
  );
}

function Copies({ copies }: { copies: ClusterCopy[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <RecordTable
      label={t('reportedEmails.copies.title')}
      rows={copies}
      columns={[
        {
          title: t('emails.fields.recipient'),
          cell: ({ id, to }) => <RecipientLink id={id} to={to} />,
        },
        {
          title: t('emails.fields.received'),
          isDetail: true,
          cell: (copy) => <TimeCell time={copy.receivedAt} />,
        },
        {
          title: t('emails.fields.verdict'),
          isDetail: true,
          cell: (copy) => <VerdictBadge verdict={copy.verdict} />,
        },
        {
          title: t('reportedEmails.copies.report'),
          isDetail: true,
          cell: (copy) => <Reporting copy={copy} />,
        },
        {
          title: t('emails.fields.remediation'),
          cell: (copy) => (
            <>
              <EmailStatus email={copy} />
              <Reporting copy={copy} hideFrom="md" />
            </>
          ),
        },
      ]}
    />
  );
}

/** Every recipient of the reported email, starting with those who did not report it. */
export function CopiesPanel({ cluster }: { cluster: ReportCluster }): ReactElement {
  const { t } = useTranslation();
  const { input, controls } = usePaging();
  const query = trpc.reportedEmails.listCopies.useQuery(
    { id: cluster.id, ...input },
    { placeholderData: keepPreviousData },
  );
  const inLog = cluster.emailId && (
    <TextLink to={emailsWithPath('campaign', cluster.emailId)} fontSize="xs" textAlign="end">
      {t('reportedEmails.copies.inLog')}
    </TextLink>
  );
  return (
    <Panel title={t('reportedEmails.copies.title')} action={inLog}>
      <Text color="fg.muted" mb="2">
        {t('reportedEmails.copies.summary', cluster.copies)}
      </Text>
      <Loaded query={query}>
        {({ items, total }) => (
          <>
            <Box overflowX="auto" mb="2">
              <Copies copies={items} />
            </Box>
            <Paging {...controls} total={total} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
