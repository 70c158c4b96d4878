import { lazyPage, type PageLoaders } from './page-loader.ts';

/** These pages use the policies' texts for the names of actions. */
const texts = ['response', 'protection'] as const;

export const responsePages = {
  logsRemediations: lazyPage(
    () => import('../../../features/remediations/remediations-page.tsx'),
    'RemediationsPage',
    ...texts,
  ),
  remediationDetails: lazyPage(
    () => import('../../../features/remediations/details/remediation-page.tsx'),
    'RemediationPage',
    ...texts,
    'links',
  ),
  logsReportedEmails: lazyPage(
    () => import('../../../features/reported-emails/reported-emails-page.tsx'),
    'ReportedEmailsPage',
    'response',
  ),
  clusterDetails: lazyPage(
    () => import('../../../features/reported-emails/details/cluster-page.tsx'),
    'ClusterPage',
    ...texts,
    'links',
  ),
} satisfies PageLoaders;
