import { lazyPage, type PageLoaders } from './page-loader.ts';

export const identityPages: PageLoaders = {
  login: lazyPage(() => import('../../../features/session/login-page.tsx'), 'LoginPage'),
  authorizing: lazyPage(
    () => import('../../../features/session/authorizing-page.tsx'),
    'AuthorizingPage',
  ),
};
