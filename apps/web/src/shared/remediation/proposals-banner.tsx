import { Button } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { trpc } from '../api/client.ts';
import { pages } from '../navigation/pages.ts';
import { Banner } from '../ui/banner.tsx';
import { useRemediationPower } from './power.ts';

const waiting = { query: 'status:proposed', period: '90d' };
const pollMs = 30_000;

/** Tells those who can approve that auto-remediation is waiting for them. */
export function ProposalsBanner(): ReactElement | null {
  const { t } = useTranslation();
  const { data } = trpc.remediations.list.useQuery(
    { ...waiting, perPage: 1 },
    { enabled: useRemediationPower() === 'remediate', refetchInterval: pollMs },
  );
  if (!data?.total) return null;
  const search = `${new URLSearchParams({ q: waiting.query, period: waiting.period })}`;
  return (
    <Banner
      tone="warning"
      icon={<TriangleAlert />}
      text={t('emails.proposals', { count: data.total })}
    >
      <Button asChild size="2xs">
        <Link to={{ pathname: pages.logsRemediations.path, search }}>{t('emails.review')}</Link>
      </Button>
    </Banner>
  );
}
