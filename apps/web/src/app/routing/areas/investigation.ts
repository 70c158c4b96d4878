import { lazyPage, type PageLoaders } from './page-loader.ts';

export const investigationPages: PageLoaders = {
  logsEmails: lazyPage(() => import('../../../features/emails/log/emails-page.tsx'), 'EmailsPage'),
  emailDetails: lazyPage(
    () => import('../../../features/emails/details/email-details-page.tsx'),
    'EmailDetailsPage',
    'investigation',
    'detection',
    'protection',
  ),
};
