import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { z } from 'zod';
import { createStoredValue, removeStoredValue } from '../storage/stored.ts';

const maxTabs = 4;

const tabSchema = z.object({
  routePath: z.string().regex(/^\/logs\//),
  /** Whether the tab shows an email. Otherwise it shows an attachment, whose id ends its path. */
  isEmail: z.boolean(),
  title: z.string().default(''),
});
export type DynamicTab = z.infer<typeof tabSchema>;

export const dynamicTabs = createStoredValue('localStorage', 'tabs', z.array(tabSchema));

export function closeTab(routePath: string): void {
  const tabs = dynamicTabs.get() ?? [];
  if (tabs.some((tab) => tab.routePath === routePath && !tab.isEmail)) {
    removeStoredValue('sessionStorage', `fileAnalysis.${routePath.split('/').at(-1)}`);
  }
  dynamicTabs.set(tabs.filter((tab) => tab.routePath !== routePath));
}

/** Opens a tab, unless its path is already open. At the limit, the oldest tab is closed. */
function openTab(tab: DynamicTab): void {
  const tabs = dynamicTabs.get() ?? [];
  if (tabs.some(({ routePath }) => routePath === tab.routePath)) return;
  for (const oldest of tabs.slice(0, 1 - maxTabs)) closeTab(oldest.routePath);
  dynamicTabs.set([...(dynamicTabs.get() ?? []), tab]);
}

/** Gives the current page a tab. */
export function useDynamicTab({ title, isEmail }: Omit<DynamicTab, 'routePath'>): void {
  const { pathname: routePath } = useLocation();
  useEffect(() => openTab({ routePath, isEmail, title }), [routePath, isEmail, title]);
}
