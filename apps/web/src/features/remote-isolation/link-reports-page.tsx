import type { LinkReportRow } from '@mailwarden/contracts';
import { Flag, Info } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../shared/api/client.ts';
import { SetUpButton } from '../../shared/links/set-up-button.tsx';
import { EmptyLog } from '../../shared/log/empty-log.tsx';
import { Explorer } from '../../shared/log/explorer.tsx';
import { Banner } from '../../shared/ui/banner.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { useLinkReportLog } from './link-report-log.tsx';
import { ReportDialog } from './report-dialog.tsx';

/** A workspace that has no report yet is told how reports come in. */
function NoReports({ isOff }: { isOff: boolean }): ReactElement {
  const { t } = useTranslation();
  const text = t(`remoteIsolation.empty.${isOff ? 'notRewriting' : 'waiting'}`);
  return (
    <Notice icon={<Flag />} title={t('remoteIsolation.empty.title')} text={text}>
      {isOff && <SetUpButton />}
    </Notice>
  );
}

export function LinkReportsPage(): ReactElement {
  const { t } = useTranslation();
  const [opened, setOpened] = useState<LinkReportRow | null>(null);
  const { data: setUp } = trpc.remoteIsolation.getSetUp.useQuery();
  return (
    <>
      {setUp?.hasProvider === false && (
        <Banner tone="accent" icon={<Info />} text={t('remoteIsolation.noProvider')}>
          <SetUpButton size="2xs" variant="outline" hideBelow="sm" />
        </Banner>
      )}
      <Explorer
        log={useLinkReportLog(setOpened)}
        whenEmpty={(exploration) => (
          <EmptyLog exploration={exploration} noMatch={t('remoteIsolation.noMatch')}>
            <NoReports isOff={setUp?.isRewriting === false} />
          </EmptyLog>
        )}
      />
      {opened && <ReportDialog report={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
