import { Box, Text } from '@chakra-ui/react';
import type { ReportCluster } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RecordTable } from '../../../shared/administration/record-table.tsx';
import { TimeCell } from '../../../shared/log/time-cell.tsx';
import { Address } from '../../../shared/mail/address.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';

/** Who reported the email, and when. */
export function ReportsPanel({ cluster }: { cluster: ReportCluster }): ReactElement {
  const { t } = useTranslation();
  const { reports, reportCount } = cluster;
  const title = t('reportedEmails.reports');
  return (
    <Panel title={title}>
      <Box
        role="group"
        aria-label={title}
        tabIndex={0}
        maxH="60"
        overflow="auto"
        focusVisibleRing="outside"
      >
        <RecordTable
          label={title}
          rows={reports}
          columns={[
            {
              title: t('reportedEmails.fields.reporter'),
              cell: ({ reporter }) => (
                <Box display="flex" maxW={{ base: '46vw', md: '60' }}>
                  <Address wraps value={reporter} />
                </Box>
              ),
            },
            {
              title: t('reportedEmails.fields.reportedBy'),
              isDetail: true,
              cell: ({ reportedBy }) => t(`reportedEmails.reporterKinds.${reportedBy}`),
            },
            {
              title: t('reportedEmails.fields.reportedAt'),
              cell: ({ reportedAt }) => <TimeCell time={reportedAt} />,
            },
          ]}
        />
      </Box>
      {reports.length < reportCount && (
        <Text mt="2" color="fg.muted" fontSize="xs">
          {t('reportedEmails.firstReports', { shown: reports.length, total: reportCount })}
        </Text>
      )}
    </Panel>
  );
}
