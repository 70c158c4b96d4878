import { Button } from '@chakra-ui/react';
import { Flag } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { trpc } from '../../shared/api/client.ts';
import { Explorer } from '../../shared/log/explorer.tsx';
import type { LogState } from '../../shared/log/log-state.ts';
import { NoMatch } from '../../shared/log/no-match.tsx';
import { pages } from '../../shared/navigation/pages.ts';
import { useAccess } from '../../shared/session/access.ts';
import { LoadingRows } from '../../shared/ui/loading-rows.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { useClusterLog } from './cluster-log.tsx';

/** A workspace that has no report yet is told how reports come in. */
function NoReports({ state }: { state: LogState }): ReactElement {
  const { t } = useTranslation();
  const maySetUp = !useAccess().denial(pages.mailboxes.permission);
  const all = trpc.reportedEmails.list.useQuery({ period: '90d', perPage: 1 });
  const setUp = trpc.reportedEmails.getSetUp.useQuery({});
  if (all.isLoading || setUp.isLoading) return <LoadingRows />;
  if (all.data?.total !== 0 || !setUp.data) {
    return <NoMatch title={t('reportedEmails.noMatch')} state={state} />;
  }

  const { reportMailbox: address, windowDays: days } = setUp.data;
  const text = address
    ? t('reportedEmails.empty.waiting', { address, days })
    : t('reportedEmails.empty.notSetUp');
  return (
    <Notice icon={<Flag />} title={t('reportedEmails.empty.title')} text={text}>
      {maySetUp && !address && (
        <Button asChild size="sm" colorPalette="accent">
          <Link to={pages.mailboxes.path}>{t('reportedEmails.empty.setUp')}</Link>
        </Button>
      )}
    </Notice>
  );
}

export function ReportedEmailsPage(): ReactElement {
  return <Explorer log={useClusterLog()} whenEmpty={({ state }) => <NoReports state={state} />} />;
}
