import type { ReactElement } from 'react';
import { useDynamicTab } from '../../shared/navigation/dynamic-tabs.ts';
import { ComingSoon } from '../../shared/ui/coming-soon.tsx';

export function AttachmentInsightPage(): ReactElement {
  useDynamicTab({ title: '', isEmail: false });
  return <ComingSoon />;
}
