import { lazyPage, type PageLoaders } from './page-loader.ts';

const reports = () => import('../../../features/reports/report-pages.tsx');

export const reportPages = {
  dashboard: lazyPage(
    () => import('../../../features/dashboard/dashboard-page.tsx'),
    'DashboardPage',
    'reports',
  ),
  reportsThreats: lazyPage(reports, 'ThreatsPage', 'reports'),
  reportsLowPriority: lazyPage(reports, 'LowPriorityPage', 'reports'),
  reportsAutoRemediation: lazyPage(reports, 'AutoRemediationPage', 'reports'),
  reportsAddedValue: lazyPage(reports, 'AddedValuePage', 'reports'),
  securityAwareness: lazyPage(
    () => import('../../../features/security-awareness/security-awareness-page.tsx'),
    'SecurityAwarenessPage',
    'reports',
  ),
} satisfies PageLoaders;
