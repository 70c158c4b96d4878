import { lazyPage, type PageLoaders } from './page-loader.ts';

export const linkPages = {
  urlProtection: lazyPage(
    () => import('../../../features/url-protection/url-protection-page.tsx'),
    'UrlProtectionPage',
    'links',
    'protection',
    'response',
  ),
  logsTimeOfClick: lazyPage(
    () => import('../../../features/time-of-click/clicks-page.tsx'),
    'ClicksPage',
    'links',
  ),
  logsRbi: lazyPage(
    () => import('../../../features/remote-isolation/link-reports-page.tsx'),
    'LinkReportsPage',
    'links',
  ),
} satisfies PageLoaders;
