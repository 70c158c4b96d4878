import { lazyPage, type PageLoaders } from './page-loader.ts';

export const detectionPages: PageLoaders = {
  attachmentInsight: lazyPage(
    () => import('../../../features/emails/attachment-insight-page.tsx'),
    'AttachmentInsightPage',
    'detection',
  ),
  toolboxGeneral: lazyPage(
    () => import('../../../features/indicators/indicators-panel.tsx'),
    'IndicatorsPanel',
    'detection',
  ),
};
