import { Badge } from '@chakra-ui/react';
import type { LinkReportStatus } from '@mailwarden/domain';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export const statusPalettes: Record<LinkReportStatus, string> = {
  open: 'warning',
  malicious: 'danger',
  safe: 'neutral',
};

export function ReportStatus({ status }: { status: LinkReportStatus }): ReactElement {
  const { t } = useTranslation();
  return (
    <Badge colorPalette={statusPalettes[status]}>{t(`remoteIsolation.statuses.${status}`)}</Badge>
  );
}
