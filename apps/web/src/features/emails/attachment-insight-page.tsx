import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDynamicTab } from '../../shared/navigation/dynamic-tabs.ts';
import { ComingSoon } from '../../shared/ui/coming-soon.tsx';

export function AttachmentInsightPage(): ReactElement {
  const { t } = useTranslation();
  useDynamicTab({ title: t('pages.attachmentInsight'), isEmail: false });
  return <ComingSoon />;
}
