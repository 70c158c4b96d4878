import { createToaster } from '@chakra-ui/react';
import { t } from 'i18next';

export interface Notification {
  title: string;
  text?: string;
  type?: 'info' | 'success' | 'warning' | 'error';
  /** The same words in another group are not a duplicate. */
  group?: string;
  /** In milliseconds. */
  duration?: number;
  /** Of its animation, in milliseconds. */
  speed?: number;
}

export const toaster = createToaster({ placement: 'bottom-end', removeDelay: 300 });

/** One that is already on screen is ignored. */
export function showToast(notification: Notification): void {
  const { title, text, type = 'info', group, duration = 3000, speed } = notification;
  const id = encodeURIComponent(JSON.stringify([group, type, title, text]));
  if (toaster.isVisible(id)) return;
  toaster.create({
    id,
    title,
    description: text,
    type,
    duration,
    meta: { speed },
    removeDelay: speed ?? 300,
  });
}

/** For a failure that has no place on the page. Any other is shown where its content would be. */
export function showErrorToast(): void {
  showToast({ type: 'error', title: t('ui.error'), text: t('ui.errorOccurred') });
}
