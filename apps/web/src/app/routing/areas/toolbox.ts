import { lazyPage, type PageLoaders } from './page-loader.ts';

export const toolboxPages = {
  toolboxGeneral: lazyPage(
    () => import('../../pages/toolbox-general-page.tsx'),
    'ToolboxGeneralPage',
    'toolbox',
    'detection',
  ),
  toolboxAttachment: lazyPage(
    () => import('../../../features/toolbox/file-page.tsx'),
    'FilePage',
    'toolbox',
  ),
  attachmentInsight: lazyPage(
    () => import('../../../features/emails/attachment-insight-page.tsx'),
    'AttachmentInsightPage',
    'toolbox',
    'response',
  ),
} satisfies PageLoaders;
