import { lazyPage, type PageLoaders } from './page-loader.ts';

export const toolboxPages: PageLoaders = {
  toolboxGeneral: lazyPage(
    () => import('../../../features/toolbox/toolbox-page.tsx'),
    'ToolboxPage',
    'identity',
  ),
  toolboxAttachment: lazyPage(
    () => import('../../../features/toolbox/file-page.tsx'),
    'FilePage',
    'identity',
  ),
  attachmentInsight: lazyPage(
    () => import('../../../features/emails/attachment-insight-page.tsx'),
    'AttachmentInsightPage',
    'identity',
  ),
};
