import type { PageName } from '../../shared/navigation/pages.ts';
import { identityPages } from './areas/identity.ts';
import { investigationPages } from './areas/investigation.ts';
import { linkPages } from './areas/links.ts';
import { mailboxPages } from './areas/mailboxes.ts';
import { type LoadComponent, lazyPage, type PageLoaders } from './areas/page-loader.ts';
import { protectionPages } from './areas/protection.ts';
import { reportPages } from './areas/reports.ts';
import { responsePages } from './areas/response.ts';
import { toolboxPages } from './areas/toolbox.ts';

const built: PageLoaders = {
  lexicon: lazyPage(() => import('../../features/lexicon/lexicon-page.tsx'), 'LexiconPage'),
  notFound: lazyPage(() => import('../pages/not-found-page.tsx'), 'NotFoundPage'),
  ...identityPages,
  ...investigationPages,
  ...linkPages,
  ...mailboxPages,
  ...protectionPages,
  ...reportPages,
  ...responsePages,
  ...toolboxPages,
};

const comingSoon = lazyPage(() => import('../../shared/ui/coming-soon.tsx'), 'ComingSoon');

/** Each page's code is fetched when it is first opened. */
export function componentOf(name: PageName): LoadComponent {
  return built[name] ?? comingSoon;
}
