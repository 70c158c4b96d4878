import type { LinkReportRow } from '@mailwarden/contracts';
import { type LinkReportStatus, linkReportStatuses } from '@mailwarden/domain';
import { type LinkReportSearchKey, linkReportSearchKeys } from '@mailwarden/validation';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { client } from '../../shared/api/client.ts';
import { linkColumns } from '../../shared/links/link-columns.tsx';
import { type Column, equalTo, type Log } from '../../shared/log/log.ts';
import { TimeCell } from '../../shared/log/time-cell.tsx';
import { Address } from '../../shared/mail/address.tsx';
import { ReportStatus, statusPalettes } from './report-status.tsx';

type Open = (report: LinkReportRow) => void;

function columnsOf(t: TFunction, open: Open): Column<LinkReportRow>[] {
  return [
    {
      id: 'reportedAt',
      label: t('remoteIsolation.fields.reportedAt'),
      width: '10.25rem',
      sort: null,
      shown: 'always',
      cell: (row) => <TimeCell time={row.reportedAt} />,
    },
    {
      id: 'status',
      label: t('timeOfClick.fields.status'),
      width: '7.5rem',
      sort: 'status',
      shown: 'byDefault',
      cell: (row) => <ReportStatus status={row.status} />,
      filter: (row) => ['status', row.status],
    },
    ...linkColumns(t, open),
    {
      id: 'reporter',
      label: t('remoteIsolation.fields.reporter'),
      width: '23%',
      sort: 'reporter',
      shown: 'byDefault',
      cell: (row) => <Address value={row.reporter} />,
      filter: (row) => ['reporter', row.reporter],
    },
    {
      id: 'judgedBy',
      label: t('remoteIsolation.fields.judgedBy'),
      width: '14rem',
      shown: 'onRequest',
      cell: (row) => <Address value={row.judgedBy ?? ''} />,
    },
  ];
}

/** The label of a search key or value. The explorer passes only those in `linkReportSearchKeys`. */
function labelOf(t: TFunction, key: LinkReportSearchKey, value?: string): string {
  if (value !== undefined) return t(`remoteIsolation.statuses.${value as LinkReportStatus}`);
  return t(key === 'reporter' ? 'remoteIsolation.fields.reporter' : `timeOfClick.fields.${key}`);
}

export function useLinkReportLog(open: Open): Log<LinkReportRow> {
  const { t } = useTranslation();
  return {
    name: 'remoteIsolation',
    title: t('pages.logsRbi'),
    api: client.remoteIsolation,
    timeOf: ({ reportedAt }) => reportedAt,
    exportPermission: 'remoteIsolation.manage',
    keys: linkReportSearchKeys,
    labelOf: (key, value) => labelOf(t, key as LinkReportSearchKey, value),
    placeholder: t('remoteIsolation.searchPlaceholder'),
    describeCount: (count) => t('remoteIsolation.count', { count }),
    columns: columnsOf(t, open),
    series: linkReportStatuses.map((name) => ({
      name,
      label: t(`remoteIsolation.statuses.${name}`),
      palette: statusPalettes[name],
      term: equalTo('status', name),
    })),
  };
}
