import { t } from 'i18next';
import { describeFailure, toFailure } from '../api/failure.ts';
import { showToast } from './toasts.ts';

/** For an action whose button has no room beside it to say what went wrong. */
export function showFailureToast(error: unknown): void {
  showToast({ type: 'error', title: t('ui.error'), text: describeFailure(t, toFailure(error)) });
}
