import { Button } from '@chakra-ui/react';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { trpc } from '../../shared/api/client.ts';
import { Explorer } from '../../shared/log/explorer.tsx';
import type { LogState } from '../../shared/log/log-state.ts';
import { NoMatch } from '../../shared/log/no-match.tsx';
import { pages } from '../../shared/navigation/pages.ts';
import { ProposalsBanner } from '../../shared/remediation/proposals-banner.tsx';
import { LoadingRows } from '../../shared/ui/loading-rows.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { useRemediationLog } from './remediation-log.tsx';

/** Tells a workspace that has never remediated from a search that found nothing. */
function NoRemediations({ state }: { state: LogState }): ReactElement {
  const { t } = useTranslation();
  const all = trpc.remediations.list.useQuery({ period: '90d', perPage: 1 });
  if (all.isLoading) return <LoadingRows />;
  if (all.data?.total !== 0) return <NoMatch title={t('remediations.noMatch')} state={state} />;
  return (
    <Notice
      icon={<ShieldCheck />}
      title={t('remediations.empty.title')}
      text={t('remediations.empty.text')}
    >
      <Button asChild size="sm" colorPalette="accent">
        <Link to={pages.logsEmails.path}>{t('remediations.empty.open')}</Link>
      </Button>
    </Notice>
  );
}

export function RemediationsPage(): ReactElement {
  return (
    <>
      <ProposalsBanner />
      <Explorer
        log={useRemediationLog()}
        whenEmpty={({ state }) => <NoRemediations state={state} />}
      />
    </>
  );
}
