import type { ComponentType } from 'react';
import type { PageName } from '../../shared/navigation/pages.ts';

type LoadComponent = () => Promise<ComponentType>;

const built: Partial<Record<PageName, LoadComponent>> = {
  login: async () => (await import('../../features/session/login-page.tsx')).LoginPage,
  authorizing: async () =>
    (await import('../../features/session/authorizing-page.tsx')).AuthorizingPage,
  lexicon: async () => (await import('../../features/lexicon/lexicon-page.tsx')).LexiconPage,
  notFound: async () => (await import('../pages/not-found-page.tsx')).NotFoundPage,
  logsEmails: async () => (await import('../../features/emails/log/emails-page.tsx')).EmailsPage,
  emailDetails: async () =>
    (await import('../../features/emails/details/email-details-page.tsx')).EmailDetailsPage,
  attachmentInsight: async () =>
    (await import('../../features/emails/attachment-insight-page.tsx')).AttachmentInsightPage,
};

const comingSoon: LoadComponent = async () =>
  (await import('../../shared/ui/coming-soon.tsx')).ComingSoon;

/** Each page's code is fetched when it is first opened. */
export function componentOf(name: PageName): LoadComponent {
  return built[name] ?? comingSoon;
}
