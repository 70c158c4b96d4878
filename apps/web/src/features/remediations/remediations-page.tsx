import { Button } from '@chakra-ui/react';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { EmptyLog } from '../../shared/log/empty-log.tsx';
import { Explorer } from '../../shared/log/explorer.tsx';
import { pages } from '../../shared/navigation/pages.ts';
import { ProposalsBanner } from '../../shared/remediation/proposals-banner.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { useRemediationLog } from './remediation-log.tsx';

function NoRemediations(): ReactElement {
  const { t } = useTranslation();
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
  const { t } = useTranslation();
  return (
    <>
      <ProposalsBanner />
      <Explorer
        log={useRemediationLog()}
        whenEmpty={(exploration) => (
          <EmptyLog exploration={exploration} noMatch={t('remediations.noMatch')}>
            <NoRemediations />
          </EmptyLog>
        )}
      />
    </>
  );
}
