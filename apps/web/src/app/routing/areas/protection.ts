import { lazyPage, type PageLoaders } from './page-loader.ts';

const policyPage = lazyPage(
  () => import('../../../features/email-protection/policies-page.tsx'),
  'PoliciesPage',
  'protection',
);

export const protectionPages = {
  generalSettings: lazyPage(
    () => import('../../pages/settings-general-page.tsx'),
    'SettingsGeneralPage',
    'protection',
    'developers',
    'identity',
  ),
  antimalware: policyPage,
  antiphishing: policyPage,
  antispearphishing: policyPage,
  antispam: policyPage,
  classification: policyPage,
  allowBlockList: lazyPage(
    () => import('../../../features/allow-block-list/lists-page.tsx'),
    'ListsPage',
    'protection',
  ),
} satisfies PageLoaders;
