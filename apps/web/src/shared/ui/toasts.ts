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
  /** The duration of the toast's animation, in milliseconds. */
  speed?: number;
}

export const toaster = createToaster({ placement: 'bottom-end', removeDelay: 300 });

/** Shows a toast, unless the same one is already on screen. */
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

/**
 * A toast for a failure that has no place on the page. Other failures are shown in place of their
 * content.
 */
export function showErrorToast(): void {
  showToast({ type: 'error', title: t('ui.error'), text: t('ui.errorOccurred') });
}
