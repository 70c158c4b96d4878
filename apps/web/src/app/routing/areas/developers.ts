import { areas } from '@mailwarden/locales';
import { lazyPage, type PageLoaders } from './page-loader.ts';

export const developerPages = {
  developersGetStarted: lazyPage(
    () => import('../../../features/developers/get-started/get-started-page.tsx'),
    'GetStartedPage',
    'developers',
  ),
  developersCredentials: lazyPage(
    () => import('../../../features/developers/credentials/credentials-page.tsx'),
    'CredentialsPage',
    'developers',
    'identity',
  ),
  // The API reference shows the error texts of every area.
  developersApi: lazyPage(
    () => import('../../../features/developers/reference/reference-page.tsx'),
    'ReferencePage',
    ...areas,
  ),
  developersFaq: lazyPage(
    () => import('../../../features/developers/faq-page.tsx'),
    'FaqPage',
    'developers',
  ),
} satisfies PageLoaders;
